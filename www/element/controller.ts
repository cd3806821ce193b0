// Owns one element's store, and connects it to the attributes, the clock, the canvas and the page.

import type { LitElement } from 'lit';
import type { Diagnosis } from '../engine/types.js';
import { FEATURES } from '../features/index.js';
import { chosenLanguage } from '../features/language/spec.js';
import { lessonField } from '../features/lessons/state.js';
import { setAuthoredBoards, showBoard } from '../features/lessons/steps.js';
import { languageOf } from '../locales/catalogues.js';
import type { Words } from '../locales/words.js';
import { MODES } from '../modes/index.js';
import { initialState, interrupt, set } from '../store/actions.js';
import type { Action, Derived, Model } from '../store/mode.js';
import type { Labels } from '../store/options.js';
import type { State } from '../store/state.js';
import { Store } from '../store/store.js';
import { sceneOf } from '../ui/board/board.js';
import { BoardCanvas } from '../ui/board/canvas.js';
import { PLACEHOLDER_MODE } from '../ui/shell/loading.js';
import type { Feature, Guide, Mode, ModeCode, ModeView, Site, View } from '../ui/view.js';
import { Attributes } from './attributes.js';
import { Authoring } from './authoring.js';
import { Clock } from './clock.js';
import { codec } from './codec.js';
import { ElementDownloads, prefetchWhenIdle } from './downloads.js';
import { Language } from './language.js';
import { PAGE, type Page } from './page-api.js';
import { pageElement } from './page-element.js';
import { Presence } from './presence.js';

/** The longest time that the page shows only its board while its translation is loading. */
const MAX_LANGUAGE_WAIT_MS = 1000;

export class Controller implements View {
  readonly modes: Record<string, Mode> = MODES;
  readonly features: Record<string, Feature> = FEATURES;
  readonly codec = codec;
  readonly downloads: ElementDownloads = new ElementDownloads(() => this.dispatch());
  readonly #language: Language;
  readonly canvas: BoardCanvas = new BoardCanvas(
    () => sceneOf(this),
    () => this.#presence.prefersReducedMotion,
  );
  readonly #store: Store;
  readonly #attributes: Attributes;
  readonly #presence: Presence;
  readonly #authoring: Authoring;
  readonly #clock = new Clock((steps) => this.#advance(steps));
  #page?: Page;
  #awaitsLanguage = false;
  #isFirstFrame = false;
  /** The board that the latest `change` event was about. */
  #announced?: string;
  /** The store's model, and the same model with the guide's changes. */
  #adjusted?: { from: Model; to: Model };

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
    this.#language = new Language(
      host,
      () => {
        host.requestUpdate();
        this.#page?.onChange();
      },
      (message) =>
        this.dispatch(set({ problems: [...this.state.problems, { attribute: 'lang', message }] })),
    );
    this.#authoring = new Authoring(host, {
      onChildren: () => this.#readSteps(),
      onLink: (board) => this.act(showBoard(codec, board)),
    });
    const initial = initialState(MODES);
    const decoded = this.#attributes.decodeAll(initial)(initial, MODES);
    this.#store = new Store(this, decoded, () => this.#onChange());
    this.#attributes.noteOutcome(this.state);
    this.#attributes.reflect(this.#store);
    if (host.isConnected) this.connect();
    else this.#readSteps();
  }

  get state(): State {
    return this.#store.state;
  }

  get model(): Model {
    const { model } = this.#store;
    if (this.#adjusted?.from !== model)
      this.#adjusted = { from: model, to: this.guide?.adjust?.(this, model) ?? model };
    return this.#adjusted.to;
  }

  get words(): Words {
    return this.#language.words;
  }

  get say(): Words['say'] {
    return this.words.say;
  }

  get isFetchingLanguage(): boolean {
    return this.#language.loading !== undefined;
  }

  get dialogModel(): Derived | undefined {
    return this.#store.dialogModel;
  }

  get mode(): ModeView {
    return (this.#store.mode as ModeCode | undefined) ?? PLACEHOLDER_MODE;
  }

  get guide(): Guide | undefined {
    const guides = Object.values(this.features).map((feature) =>
      feature.guide?.(this, feature.code),
    );
    return guides.find(Boolean);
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
    const { playback, isStatic } = this.state;
    if (isStatic) return false;
    return (
      playback === 'playing' || (playback === 'autoplay' && !this.#presence.prefersReducedMotion)
    );
  }

  get isDark(): boolean {
    const { theme } = this.state;
    return !this.isPrinting && (theme === 'auto' ? this.#presence.isOnDarkPage : theme === 'dark');
  }

  get isBoardOnly(): boolean {
    return this.#awaitsLanguage && !this.isPrinting;
  }

  get isFirstFrame(): boolean {
    return (this.#isFirstFrame || this.#awaitsLanguage) && !this.isPrinting;
  }

  /** The author's fallback content stays until the first mode has been downloaded, or has failed. */
  get showsFallback(): boolean {
    const { code } = this.modes[this.state.mode] as Mode;
    const isLoading = !this.#store.mode && !this.downloads.failureOf(code);
    return (
      isLoading && this.#announced === undefined && !this.isPage && this.#authoring.hasFallback
    );
  }

  get isPage(): boolean {
    return this.#page !== undefined;
  }

  get site(): Site | undefined {
    return this.#page?.site;
  }

  retryLanguage(): void {
    this.#language.retry();
  }

  dispatch(...actions: Action[]): void {
    this.#store.dispatch(...actions);
  }

  act(...actions: Action[]): void {
    this.dispatch(interrupt, ...actions);
  }

  async run(): Promise<Diagnosis> {
    const { code } = this.modes[this.state.mode] as Mode;
    if (!code.value) {
      const failure = await code.load();
      if (failure) throw new Error(this.say(...failure.message));
      this.dispatch();
    }
    if (!this.mode.run || !this.host.isConnected) throw new Error(this.say('debug-cannot-run'));
    return this.mode.run(this);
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
    this.#authoring.watch();
    this.#language.watch();
    this.#askForLanguage();
    this.#downloadParts();
  }

  disconnect(): void {
    this.#presence.stop();
    this.#authoring.stop();
    this.#language.stop();
    this.canvas.detach();
    this.#store.suspend();
    this.dispatch(set({ dialog: undefined }));
  }

  afterRender(): void {
    const { host, isPrinting } = this;
    this.#authoring.fillSlots(host.renderRoot);
    const canvas = host.renderRoot.querySelector('canvas');
    if (!canvas) return;
    if (host.isConnected && (isPrinting || this.isPage || this.#presence.isOnScreen))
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
    this.#askForLanguage();
    this.host.requestUpdate();
    this.#page?.onChange();
    this.#downloadParts();
  }

  #downloadParts(): void {
    const { mode, dialog = '' } = this.state;
    this.downloads.need([this.modes[mode]?.code, this.features[dialog]?.code, this.guide?.code]);
  }

  #readSteps(): void {
    const { boards } = this.#authoring;
    if (JSON.stringify(boards) === JSON.stringify(lessonField.get(this.state).authoredBoards))
      this.host.requestUpdate();
    else this.dispatch(setAuthoredBoards(codec, boards));
  }

  #askForLanguage(): void {
    const { lang } = this.state;
    const preferred = this.#page?.languages ?? [];
    const asked =
      (this.#page && [lang, chosenLanguage(this.state), ...preferred].find(languageOf)) || lang;
    // The language menu and links give no region, but the browser's preferences may have one.
    const regional = preferred.find((tag) => tag.startsWith(`${asked}-`));
    this.#language.ask(regional ?? (asked || undefined));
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

  /** Attaches to the page script, if there is one. Only the first connected element does so. */
  #joinPage(): void {
    const page: Page | undefined = Reflect.get(this.host.ownerDocument, PAGE);
    if (!page) return;
    Reflect.deleteProperty(this.host.ownerDocument, PAGE);
    page.start(pageElement(this));
    this.#page = page;
    this.#askForLanguage();

    const parts = [...Object.values(this.modes), ...Object.values(this.features)].map(
      ({ code }) => code,
    );
    if (this.site) prefetchWhenIdle(parts.filter(({ needsReader }) => !needsReader));

    // Hidden tabs and off-screen iframes get no animation frames, so they must not wait for one.
    this.#isFirstFrame = window === window.top && !document.hidden;
    const showRest = () => {
      this.#isFirstFrame = false;
      this.host.requestUpdate();
    };
    requestAnimationFrame(() => requestAnimationFrame(showRest));

    const { loading } = this.#language;
    if (!loading) return;
    this.#awaitsLanguage = true;
    const timeout = new Promise((resolve) => setTimeout(resolve, MAX_LANGUAGE_WAIT_MS));
    Promise.race([loading, timeout]).then(() => {
      this.#awaitsLanguage = false;
      this.host.requestUpdate();
    });
  }
}
