// The board's markup, and its mouse and touch handlers.

import { html, nothing, type TemplateResult } from 'lit';
import { Names } from '../../engine/names.js';
import type { Square } from '../../engine/types.js';
import { isSameSquare } from '../../store/squares.js';
import { busyCard } from '../controls/progress.js';
import type { Optional, View } from '../view.js';
import type { Scene } from './canvas.js';
import { cursorOf, grid, tap } from './grid.js';

const SWIPE_PIXELS = 40;

interface Press {
  event: PointerEvent;
  square: Square | undefined;
  isDragging?: boolean;
}

/** The press in progress on each board: where the mouse button or finger went down. */
const presses = new WeakMap<View, Press>();

export function sceneOf(view: View): Scene {
  const { picture, wide } = view.model;
  const position = { ...picture.position, cursor: cursorOf(view) };
  return {
    picture: { ...picture, position },
    wide: wide && { board: wide.board, version: wide.board.version, camera: wide.camera },
    labels: view.labels,
    isDark: view.isDark,
  };
}

export function description({ labels, model, say }: View): string {
  if (model.emptyReason) return say(...model.emptyReason);
  const { n } = model.picture.board;
  const names = new Names(n, labels);
  const squares = model.queens
    .map((queen) => say(...names.square(queen)))
    .reduce((first, second) => (first ? say('two-squares', { first, second }) : second), '');
  return say('board-description', { n, count: model.queens.length, squares });
}

export interface BoardExtras {
  /** Content that lies over the board. */
  overlay?: Optional;
  /** Handles a right click, or a long press on some touch screens. */
  onSecondaryTap?(square: Square): void;
}

export function board(view: View, { overlay, onSecondaryTap }: BoardExtras = {}): TemplateResult {
  const { mode, model, canvas } = view;
  const { drag } = mode;
  const canTake = (square: Square | undefined) => square && drag?.canTake(view.model, square);

  const down = (event: PointerEvent) => {
    if (!event.isPrimary || event.button !== 0) return cancel();
    const square = canvas.squareUnder(event);
    presses.set(view, { event, square });
    if (canTake(square)) (event.target as Element).setPointerCapture(event.pointerId);
  };
  const move = (event: PointerEvent) => {
    const [press, square] = [presses.get(view), canvas.squareUnder(event)];
    // Escape has canceled the drag, or another button is down.
    if (press?.isDragging && (!drag?.isHolding(view.model) || event.buttons !== 1)) return cancel();
    const hasLeft = press?.isDragging || !isSameSquare(square, press?.square);
    if (drag && press?.square && canTake(press.square) && hasLeft) {
      press.isDragging = true;
      view.dispatch(drag.carry(press.square, square, view.model));
    } else if (event.pointerType !== 'touch') {
      mode.pointAt?.(view, square);
    }
  };
  const up = (event: PointerEvent) => {
    const [press, square] = [presses.get(view), canvas.squareUnder(event)];
    presses.delete(view);
    if (!press) return;
    if (drag && press.isDragging) return view.act(drag.drop(view.model));
    const across = event.clientX - press.event.clientX;
    const isSwipe =
      Math.abs(across) >= Math.max(SWIPE_PIXELS, Math.abs(event.clientY - press.event.clientY));
    if (isSwipe && event.pointerType !== 'mouse' && !drag) {
      mode.pointAt?.(view, undefined);
      view.act(view.model.navigation.move(across < 0 ? 1 : -1));
    } else if (square && isSameSquare(square, press.square)) {
      tap(view, square);
    } else {
      const refusal = press.square && drag?.refuse(view.model, press.square);
      if (refusal) view.act(refusal);
    }
  };
  const cancel = () => {
    if (drag && presses.get(view)?.isDragging) view.dispatch(drag.putBack);
    presses.delete(view);
  };
  const onMenu = (event: MouseEvent) => {
    const square = canvas.squareUnder(event);
    if (event.button === 2) cancel();
    const endsDrag = event.button === 2 && event.buttons % 2 === 1;
    if (!onSecondaryTap || !square || endsDrag) return;
    event.preventDefault();
    // A long press must not also count as a tap.
    cancel();
    onSecondaryTap(square);
  };
  const leave = (event: PointerEvent) => {
    if (event.pointerType === 'touch') return;
    cancel();
    mode.pointAt?.(view, undefined);
  };
  // A touch scrolls the page, unless it starts on a queen that can be dragged.
  const hold = {
    passive: false,
    handleEvent: (event: TouchEvent) =>
      canTake(presses.get(view)?.square) && event.preventDefault(),
  };
  return html`<div class="board ${model.emptyReason ? 'is-empty' : ''}" part="board">
    <canvas role="img" tabindex="0" aria-label=${view.isBoardOnly ? nothing : description(view)}
      @pointerdown=${down} @pointermove=${move} @pointerup=${up} @pointercancel=${cancel}
      @pointerleave=${leave} @touchstart=${hold} @contextmenu=${onMenu}
      @transitionend=${() => view.host.requestUpdate()}></canvas>
    ${view.isFirstFrame ? nothing : [gridOrReason(view), model.busy && busyCard(view, model.busy), overlay]}
  </div>`;
}

function gridOrReason(view: View): TemplateResult {
  const { emptyReason } = view.model;
  return emptyReason
    ? html`<p class="empty-reason" aria-hidden="true">${view.say(...emptyReason)}</p>`
    : grid(view);
}
