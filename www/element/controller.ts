// One element's store, and all that ties it to a browser: attributes, clock, canvas and page.

import type { LitElement } from 'lit';
import { doNothing, initialState, set, switchMode, takeOver } from '../core/actions.js';
import type { Action, Model } from '../core/mode.js';
import type { Labels } from '../core/options.js';
import { canRestore, restore, save } from '../core/saving.js';
import type { State } from '../core/state.js';
import { Store } from '../core/store.js';
import { english } from '../locales/index.js';
import { MODES } from '../modes/index.js';
import { sceneOf } from '../ui/board.js';
import { BoardCanvas } from '../ui/board-canvas.js';
import { download } from '../ui/files.js';
import { onPaste } from '../ui/keys.js';
import type { Mode, Sharer, View } from '../ui/view.js';
import { Attributes } from './attributes.js';
import { Clock } from './clock.js';
import { codec } from './codec.js';
import { PAGE, type Page, type PageElement } from './page-api.js';
import { Presence } from './presence.js';
import { Runs } from './runs.js';

export class Controller implements View {
  readonly modes: Record<string, Mode> = MODES;
  readonly codec = codec;
  readonly words = english;
  readonly say = this.words.say;
  readonly canvas: BoardCanvas = new BoardCanvas(
    () => sceneOf(this),
    () => this.#presence.prefersStill,
  );
  readonly runs: Runs = new Runs(this);
  readonly #store: Store;
  readonly #attributes: Attributes;
  readonly #presence: Presence;
  readonly #clock = new Clock((steps) => this.#advance(steps));
  #page?: Page;
  #awaitsFirstFrame = false;
  /** The board that the latest `change` event was about. */
  #announced?: string;

  constructor(
    readonly host: LitElement,
    renderNow: () => void,
  ) {
    this.#attributes = new Attributes(host);
    this.#presence = new Presence(host, () => {
      this.#setClock();
      host.requestUpdate();
      if (this.isPrinting) renderNow();
    });
    const initial = initialState(MODES);
    this.#store = new Store(MODES, this.#attributes.decodeAll(initial)(initial, MODES), {
      onChange: () => this.#onChange(),
      onDownload: ({ name, parts }) => download(name, parts),
    });
    this.#attributes.noteOutcome(this.state);
    this.#attributes.reflect(this.#store);
    if (host.isConnected) this.connect();
  }

  get state(): State {
    return this.#store.state;
  }

  get model(): Model {
    return this.#store.model;
  }

  get mode(): Mode {
    return this.modes[this.state.mode] as Mode;
  }

  get labels(): Labels {
    return this.model.labels ?? this.state.labels;
  }

  get isPrinting(): boolean {
    return this.#presence.isPrinting;
  }

  get isTouch(): boolean {
    return this.#presence.isTouch;
  }

  get isPlaying(): boolean {
    const { playback } = this.state;
    return playback === 'playing' || (playback === 'autoplay' && !this.#presence.prefersStill);
  }

  get isDark(): boolean {
    const { theme } = this.state;
    return !this.isPrinting && (theme === 'auto' ? this.#presence.prefersDark : theme === 'dark');
  }

  get isBoardOnly(): boolean {
    return this.#awaitsFirstFrame && !this.isPrinting;
  }

  get isPage(): boolean {
    return this.#page !== undefined;
  }

  get sharer(): Sharer | undefined {
    return this.#page?.sharer;
  }

  dispatch(...actions: Action[]): void {
    this.#store.dispatch(...actions);
  }

  act(...actions: Action[]): void {
    this.dispatch(takeOver, ...actions);
  }

  onAttribute(name: string): void {
    if (this.#attributes.isReflecting) return;
    this.dispatch(this.#attributes.decodeChange(this.state, name));
    this.#attributes.noteOutcome(this.state);
  }

  connect(): void {
    this.#presence.watch();
    this.#store.resume();
    this.#setClock();
    this.#joinPage();
  }

  disconnect(): void {
    this.#presence.stop();
    this.canvas.detach();
    this.#store.suspend();
    this.dispatch(set({ dialog: undefined }));
  }

  afterRender(): void {
    const { host, isPrinting } = this;
    const canvas = host.renderRoot.querySelector('canvas') as HTMLCanvasElement;
    if (host.isConnected && (isPrinting || this.#presence.isOnScreen))
      this.canvas.show(canvas, isPrinting);
    else this.canvas.detach();

    const board = `${this.state.mode} ${this.model.identity}`;
    const isChange = this.#announced !== undefined && board !== this.#announced;
    this.#announced = board;
    if (isChange) host.dispatchEvent(new Event('change', { bubbles: true, composed: true }));
  }

  #onChange(): void {
    this.#attributes.reflect(this.#store);
    this.#setClock();
    this.host.requestUpdate();
    this.#page?.onChange();
    this.runs.settle();
  }

  #setClock(): void {
    this.#clock.setSpeed(
      this.host.isConnected && this.isPlaying ? (this.model.player?.speed ?? 0) : 0,
    );
  }

  #advance(steps: number): void {
    const { player } = this.model;
    if (player && this.#presence.isOnScreen) this.dispatch(player.advance(steps));
  }

  /** The page has one board of its own, which is the first to be connected. */
  #joinPage(): void {
    const page: Page | undefined = Reflect.get(this.host.ownerDocument, PAGE);
    if (!page) return;
    Reflect.deleteProperty(this.host.ownerDocument, PAGE);
    page.start(this.#forPage());
    this.#page = page;

    // The page fills the window, so nothing moves when the rest arrives. A hidden tab and a frame
    // out of sight get no animation frames, and must not wait for one.
    this.#awaitsFirstFrame = window === window.top && !document.hidden;
    const showRest = () => {
      this.#awaitsFirstFrame = false;
      this.host.requestUpdate();
    };
    requestAnimationFrame(() => requestAnimationFrame(showRest));
  }

  #forPage(): PageElement {
    const store = this.#store;
    return {
      keyNames: [...codec.types.keys()],
      get screen() {
        return { mode: store.state.mode, dialog: store.state.dialog };
      },
      link: () => codec.link(store.state),
      onPaste: (event) => onPaste(this, event),
      save: () => save(codec, store.state),
      canRestore,
      open: (saved, keys) =>
        store.dispatch(
          canRestore(saved) ? restore(codec, saved) : doNothing,
          keys ? codec.openLink(keys) : doNothing,
        ),
      show: ({ mode, dialog }) =>
        store.dispatch(mode === store.state.mode ? doNothing : switchMode(mode), set({ dialog })),
    };
  }
}
