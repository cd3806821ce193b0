import type { Square } from '../../engine/types.js';
import { clamp } from '../../modes/numbers.js';
import { has, moved, toggled } from '../../modes/position.js';
import type { Drag } from '../screen.js';
import type { PlayScreen } from './screen.js';

const ARROWS: Record<string, Square> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** What a mouse, a finger or the keys do to the queens. */
export class Hand implements Drag {
  /** A queen on her way. Off the board she has no `over`. */
  held?: { from: Square; over?: Square };

  constructor(private readonly screen: PlayScreen) {}

  /** The player's queens as they look just now. */
  get placed(): Square[] {
    const { placed } = this.screen.mode;
    return this.held ? moved(placed, this.held.from, this.held.over) : placed;
  }

  canTake(square: Square): boolean {
    return !this.screen.tool && has(this.screen.mode.placed, square);
  }

  carry(from: Square, over: Square | undefined): void {
    this.held = { from, over };
    this.screen.viewer.update();
  }

  drop(isCancelled: boolean): void {
    const { held, screen } = this;
    this.held = undefined;
    screen.viewer.act(() => {
      if (held && !isCancelled && `${held.from}` !== `${held.over}`)
        screen.mode.move(held.from, held.over);
    });
  }

  tap(square: Square): void {
    const { mode, viewer, tool } = this.screen;
    if (tool) viewer.choose(toggled(mode.position, tool, square));
    else viewer.act(() => mode.toggle(square));
  }

  /** Says whether the key was one of its own. */
  onKey({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): boolean {
    const { mode, viewer } = this.screen;
    const { cursor } = viewer.settings;
    const letter = altKey ? '' : key.toLowerCase();
    const arrow = ARROWS[key];
    if (letter === 'z' || letter === 'y') {
      viewer.step(letter === 'y' || shiftKey ? 1 : -1);
    } else if (ctrlKey || metaKey || altKey) {
      return false;
    } else if (letter === 'h') {
      this.screen.hint();
    } else if (!arrow && key !== ' ' && key !== 'Enter') {
      return false;
    } else if (!cursor) {
      viewer.set({ cursor: [0, 0] });
    } else if (arrow) {
      const along = (axis: 0 | 1) => clamp(cursor[axis] + arrow[axis], 0, mode.board.n - 1);
      viewer.set({ cursor: [along(0), along(1)] });
    } else {
      this.tap(cursor);
    }
    return true;
  }
}
