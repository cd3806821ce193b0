// Converts the state to attributes, and back. A link's keys are the current mode's attributes.

import { LABELS, MAX_SIZE } from '../engine/generated/constants.js';
import type { PuzzleData } from '../engine/wasm/types.js';
import {
  initialState,
  maxSizeIn,
  sharePuzzle,
  specOf,
  withoutCostlyHeat,
} from '../store/actions.js';
import { annotationOf } from '../store/annotation.js';
import type { Attribute, AttributeText, Context, ValueType } from '../store/attribute.js';
import type { Action, Features, Modes, Panel } from '../store/mode.js';
import { HEADER_PANELS, THEMES } from '../store/options.js';
import { forgetMiss, hasPlayhead } from '../store/playhead.js';
import { cropped, emptyBoard, keyOf } from '../store/puzzle.js';
import { type Annotation, type Slice, type State, sliceOf, withSlice } from '../store/state.js';
import { attribute, field } from './attribute.js';
import { FLAG, oneOf, optional, SQUARES, scalar, sizeUpTo, someOf, TEXT } from './values.js';

/** Enough for the 92 boards of eight queens. */
export const MAX_LINKED_CHARACTERS = 15_000;
/** The limit after percent-encoding. It is short enough for any browser's address bar. */
const MAX_ENCODED_CHARACTERS = 32_000;

const fitsLink = (text: string): boolean =>
  text.length <= MAX_LINKED_CHARACTERS &&
  `${new URLSearchParams({ text })}`.length <= MAX_ENCODED_CHARACTERS;

/** Attribute values by name. An entry whose value is undefined is a removed attribute. */
export type Given = ReadonlyMap<string, AttributeText>;

const puzzleUpTo = (max: number): Record<string, Attribute<PuzzleData>> => ({
  n: field('n', scalar(sizeUpTo(max), emptyBoard().n)),
  pinned: field('pinned', SQUARES),
  blocked: field('blocked', SQUARES),
});
const PUZZLE = puzzleUpTo(MAX_SIZE);

const ANNOTATION: Record<string, Attribute<Annotation>> = {
  marks: field('marks', SQUARES),
  caption: field('caption', TEXT),
};

const ALWAYS_KEPT = ['card', 'fields', 'wasVisited'] as const;

const distinct = <T>(words: T[]): T[] => [...new Set(words)];

export class Codec {
  /**
   * The type of every attribute. If modes give an attribute different types, the first mode wins.
   */
  readonly types = new Map<string, ValueType<unknown>>();
  readonly panels: Panel[];
  readonly #options: Record<string, Attribute<State>>;
  readonly #show: ValueType<string[]>;

  constructor(
    readonly modes: Modes,
    readonly features: Features,
  ) {
    const all = Object.values(modes);
    const initial = initialState(modes);
    const words = someOf(distinct(all.flatMap(({ switches }) => switches)));
    this.#show = { ...words, format: (show) => words.format(show) || undefined };
    this.panels = distinct([...HEADER_PANELS, ...all.flatMap(({ panels }) => panels)]);
    this.#options = {
      mode: field('mode', scalar(oneOf(Object.keys(modes)), initial.mode)),
      labels: field('labels', scalar(oneOf(LABELS), initial.labels)),
      theme: field('theme', scalar(oneOf(THEMES), initial.theme)),
      panels: field('panels', optional(someOf([...this.panels, 'all']))),
      locked: field('isLocked', FLAG),
      static: field('isStatic', FLAG),
      lang: field('lang', TEXT),
      ...Object.assign({}, ...Object.values(features).map(({ attributes }) => attributes)),
      autoplay: attribute<State, boolean>(
        FLAG,
        ({ playback }) => playback === 'autoplay',
        (isOn) => ({ playback: isOn ? 'autoplay' : 'paused' }),
      ),
    };
    const tables = [PUZZLE, this.#options, ANNOTATION, ...all.map(({ attributes }) => attributes)];
    for (const table of tables)
      for (const [name, { type }] of Object.entries(table))
        this.types.set(name, this.types.get(name) ?? type);
    this.types.set('show', this.#show).set('card', TEXT);
  }

  typeIn(mode: string, name: string): ValueType<unknown> | undefined {
    const own = this.modes[mode]?.attributes[name] ?? this.#puzzleIn(mode)[name];
    return own?.type ?? this.types.get(name);
  }

  /** Whether an attribute does anything in this mode. */
  takes(mode: string, name: string): boolean {
    const own = specOf(this.modes, mode).attributes;
    return (
      ['show', 'card'].includes(name) ||
      [PUZZLE, this.#options, ANNOTATION, own].some((table) => Object.hasOwn(table, name))
    );
  }

  /** Returns an attribute's value in this state. */
  encode(state: State, name: string): AttributeText {
    if (name in ANNOTATION) return ANNOTATION[name]?.encode(annotationOf(state, this.modes));
    const option = this.#options[name];
    return option ? option.encode(state) : this.#encodeIn(state, this.#ownerOf(state, name), name);
  }

  /** Whether a text, once normalized, matches the state. An invalid text counts as the default. */
  agrees(state: State, name: string, text: AttributeText): boolean {
    const { n } = sliceOf(state, this.#ownerOf(state, name)).puzzle;
    const type = this.typeIn(state.mode, name);
    return type?.format(type.parse(text, { name, n, report() {} })) === this.encode(state, name);
  }

  isPosition(state: State, name: string): boolean {
    return specOf(this.modes, state.mode).attributes[name]?.isPosition === true;
  }

  /** Applies an author's attributes. The puzzle that they describe is set in every mode. */
  decode(given: Given): Action {
    return (before) => {
      const state = this.#decodeOptions(given.has('mode') ? forgetMiss(before) : before, given);
      const withPuzzle = this.#decodePuzzle(state, given, Object.keys(this.modes));
      const decoded = this.#decodeSlices(withPuzzle, given);
      return this.#decodeAnnotation(decoded, given, annotationOf(before, this.modes));
    };
  }

  /** Returns the link keys that reopen the current view. */
  link(state: State, names = this.#linkKeys(state.mode)): Map<string, string> {
    const initial = { ...initialState(this.modes), mode: state.mode };
    const { always } = specOf(this.modes, state.mode).link;
    const keys = new Map<string, string>();
    for (const name of names) {
      const text = this.encode(state, name);
      const usual = name === 'mode' ? Object.keys(this.modes)[0] : this.encode(initial, name);
      if (text === undefined || !fitsLink(text)) continue;
      if (always.includes(name) || text !== usual) keys.set(name, text);
    }
    return keys;
  }

  /** Returns false if an attribute's value is too long to be included in the link. */
  isLinkWhole(state: State): boolean {
    const fits = (name: string) => fitsLink(this.encode(state, name) ?? '');
    return this.#linkKeys(state.mode).every(fits);
  }

  /**
   * Opens a link. Keys that it omits are reset to their defaults, and other modes keep their work.
   * @param kept replaces the mode's fields that have no attribute, such as its undo history
   */
  openLink(keys: ReadonlyMap<string, string>, kept?: object): Action {
    return (before) => {
      const options = new Map(Object.keys(this.#options).map((name) => [name, keys.get(name)]));
      const quiet = { dialog: undefined, draft: undefined, cursor: undefined, problems: [] };
      const cleared = {
        ...before,
        ...quiet,
        requests: [],
        uncropped: undefined,
      };
      let state = this.#decodeOptions(cleared, options);
      const { mode } = state;
      const given = new Map<string, AttributeText>(keys);
      for (const name of this.#linkKeys(mode)) given.set(name, keys.get(name));

      const { puzzle } = sliceOf(state);
      const fields = kept ?? { ...this.keptOf(state, mode), fields: undefined };
      state = withSlice(state, mode, { ...this.fresh(mode, fields), puzzle });
      state = this.#decodePuzzle(state, given, [mode]);
      state = this.#decodeSlices(given.has('n') ? sharePuzzle(state, this.modes) : state, given);
      return this.#decodeAnnotation(state, given, { marks: [], caption: '' });
    };
  }

  /** Returns all the attributes of one mode, which need not be the current mode. */
  encodeMode(state: State, mode: string): [string, AttributeText][] {
    const names = Object.keys({ ...PUZZLE, ...specOf(this.modes, mode).attributes, show: true });
    return names.map((name) => [name, this.#encodeIn(state, mode, name)]);
  }

  decodeMode(state: State, mode: string, given: Given): State {
    const shown = this.#decodePuzzle({ ...state, mode }, given, [mode]);
    return { ...this.#decodeSlices(shown, given), mode: state.mode };
  }

  encodeOptions(state: State): [string, AttributeText][] {
    return this.#optionNames.map((name) => [name, this.encode(state, name)]);
  }

  /** Returns the fields of a slice that are saved although they have no attribute. */
  keptOf(state: State, mode: string): object {
    const slice = sliceOf(state, mode);
    const keys = [...ALWAYS_KEPT, ...specOf(this.modes, mode).kept];
    return Object.fromEntries(keys.map((key) => [key, slice[key]]));
  }

  fresh(mode: string, kept: object): Slice {
    return { ...specOf(this.modes, mode).initial, ...kept };
  }

  /** The attributes that belong to no mode. */
  get #optionNames(): string[] {
    return Object.keys({ ...this.#options, ...ANNOTATION });
  }

  #puzzleIn(mode: string): typeof PUZZLE {
    const max = this.modes[mode]?.maxSize;
    return max ? puzzleUpTo(max) : PUZZLE;
  }

  #linkKeys(mode: string): string[] {
    const { always, ifSet } = specOf(this.modes, mode).link;
    const size = always.filter((name) => name === 'n');
    return distinct([...size, 'mode', ...always, ...ifSet, 'show', ...this.#optionNames]);
  }

  /** Returns the mode that owns an attribute: the current mode, unless only other modes have it. */
  #ownerOf({ mode }: State, name: string): string {
    const owns = (each: string) => name in specOf(this.modes, each).attributes;
    return [mode, ...Object.keys(this.modes)].find(owns) ?? mode;
  }

  #encodeIn(state: State, mode: string, name: string): AttributeText {
    const slice = sliceOf(state, mode);
    if (name === 'show') return this.#show.format(slice.show);
    const { attributes, initial } = specOf(this.modes, mode);
    if (name === 'card') return slice.card === initial.card ? undefined : slice.card;
    const own = attributes[name];
    return own ? own.encode(slice) : PUZZLE[name]?.encode(slice.puzzle);
  }

  #decodeOptions(state: State, given: Given): State {
    const { contextFor, problems } = reporter(state);
    let decoded = state;
    for (const [name, { decode }] of Object.entries(this.#options))
      if (given.has(name)) decoded = decode(decoded, given.get(name), contextFor(name, 0));
    return { ...decoded, problems: problems() };
  }

  /** Must be called last, because a square's name depends on the board's size. */
  #decodeAnnotation(state: State, given: Given, before: Annotation): State {
    const { contextFor, problems } = reporter(state);
    const { n } = sliceOf(state).puzzle;
    let annotation = before;
    for (const [name, { decode }] of Object.entries(ANNOTATION))
      if (given.has(name)) annotation = decode(annotation, given.get(name), contextFor(name, n));
    const isEmpty = annotation.marks.length === 0 && !annotation.caption;
    return { ...state, annotation: isEmpty ? undefined : annotation, problems: problems() };
  }

  /**
   * Sets the puzzle in `modes`, and resets their playheads, since the old step no longer applies.
   */
  #decodePuzzle(state: State, given: Given, modes: string[]): State {
    const { contextFor, problems } = reporter(state);
    const parts = Object.entries(this.#puzzleIn(state.mode)).filter(([name]) => given.has(name));
    let { puzzle } = sliceOf(state);
    for (const [name, { decode }] of parts)
      puzzle = decode(puzzle, given.get(name), contextFor(name, puzzle.n, given.get(name)));
    // If only the size was set, some of the existing pins and blocks may now be off the board.
    const { n } = puzzle;
    puzzle = cropped(puzzle, n);

    let decoded = { ...state, problems: problems() };
    for (const mode of parts.length > 0 ? modes : []) {
      const slice = withoutCostlyHeat(sliceOf(state, mode), puzzle.n);
      if (keyOf(slice.puzzle) === keyOf(puzzle) || n > maxSizeIn(this.modes, mode)) continue;
      const { initial } = specOf(this.modes, mode);
      const start = hasPlayhead(initial) && { playhead: initial.playhead };
      decoded = withSlice(decoded, mode, { ...slice, puzzle, ...start });
    }
    return decoded;
  }

  #decodeSlices(state: State, given: Given): State {
    const { contextFor, problems } = reporter(state);
    const words = given.has('show')
      ? this.#show.parse(given.get('show'), contextFor('show', 0))
      : [];
    const hasWord = (word: string) => (mode: string) =>
      specOf(this.modes, mode).switches.includes(word);
    const modes = Object.keys(this.modes);

    const slices = modes.map((mode) => {
      let slice = sliceOf(state, mode);
      for (const [name, { decode }] of Object.entries(specOf(this.modes, mode).attributes)) {
        if (given.has(name) && this.#ownerOf(state, name) === mode)
          slice = decode(slice, given.get(name), contextFor(name, slice.puzzle.n));
      }
      if (mode === state.mode && given.has('card'))
        slice = { ...slice, card: given.get('card') || specOf(this.modes, mode).initial.card };
      const own = words.filter((word) => [state.mode, ...modes].find(hasWord(word)) === mode);
      const before = mode === state.mode && given.has('show') ? [] : slice.show;
      return [mode, { ...slice, show: distinct([...before, ...own]) }] as const;
    });
    return { ...state, slices: Object.fromEntries(slices), problems: problems() };
  }
}

/** Collects problems. Decoding an attribute again replaces its earlier problems. */
function reporter(state: State) {
  let { problems } = state;
  const contextFor = (name: string, n: number, text?: string): Context => {
    problems = problems.filter(({ attribute }) => attribute !== name);
    return {
      name,
      n,
      report: (message) => problems.push({ attribute: name, ...(text && { text }), message }),
    };
  };
  return { contextFor, problems: () => problems };
}
