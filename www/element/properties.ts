import type { Algorithm, Method, Square } from '../engine/types.js';
import type { ModeName } from '../modes/index.js';
import type { CodeLanguage, Labels, Theme } from '../store/options.js';

/** A property for each attribute. An invalid value reads as the default. */
export interface Properties {
  /** The board size, from 1 to 32, or in local search to 1,000,000. */
  n: number;
  /** The current mode. */
  mode: ModeName;
  /** The solution's number, from 1. -1 is the last, -2 the one before. */
  solution: number;
  /** The search's algorithm. */
  algorithm: Algorithm;
  /** The method of local search. */
  method: Method;
  /** The random seed. Together with the other settings, it determines a run of local search. */
  seed: number;
  /** The starting column of each row, space-separated. By default it is generated from the seed. */
  get start(): string;
  set start(value: string | number[]);
  /** The most steps that a run of local search may take. By default 1,000 for each row. */
  limit: number | null;
  /** Hill climbing: how many consecutive moves may leave the number of attacks unchanged. */
  sideways: number;
  /** Hill climbing: the maximum number of restarts. */
  restarts: number;
  /** Annealing: the first step's temperature. */
  temperature: number;
  /** Annealing: what each step multiplies the temperature by. */
  cooling: number;
  /** The genetic algorithm: the number of boards in a generation. */
  population: number;
  /** The genetic algorithm: the chance that a child has a queen moved. */
  mutation: number;
  /** The genetic algorithm: how parents are chosen. */
  selection: 'tournament' | 'roulette';
  /** The genetic algorithm: the first generation, such as `2413 3142`. It counts from 1. */
  parents: string;
  /** The step of the search or of the run, from 0 for the start. */
  step: number;
  /** The range of steps that playback is limited to and loops over, as `first-last`. */
  range: string;
  /** The language of the search's listing, or of `program`. */
  code: CodeLanguage | 'typescript' | 'c' | 'log';
  /** The source code or the log for `mode="debug"`. Only the Run button and `run()` run it. */
  program: string;
  /** Plays in a loop, until the user takes over. */
  get autoplay(): boolean;
  set autoplay(value: boolean | '');
  /** The squares with a fixed queen, space-separated, as `row,col` or chess names. */
  get pinned(): string;
  set pinned(value: string | Square[]);
  /** The squares where no queen may be placed, written like `pinned`. */
  get blocked(): string;
  set blocked(value: string | Square[]);
  /** The player's own queens, written like `pinned`. */
  get placed(): string;
  set placed(value: string | Square[]);
  /** Lists only the lexicographically first solution of each class of rotations and reflections. */
  get fundamental(): boolean;
  set fundamental(value: boolean | '');
  /** Stops the user from changing the puzzle or looking up its answer. */
  get locked(): boolean;
  set locked(value: boolean | '');
  /** Shows a figure: the board and its caption, with no controls and no focus. */
  get static(): boolean;
  set static(value: boolean | '');
  /** When Play reports a dead end: immediately, on request, or never. `off` disables all help. */
  hints: 'on' | 'asked' | 'off';
  /** Squares to highlight, written like `pinned`. */
  get marks(): string;
  set marks(value: string | Square[]);
  /** A caption that replaces the built-in one. */
  caption: string;
  /** A built-in lesson as `name` or `name/3`, or the step number in the author's own lesson. */
  lesson: string;
  /** The language, such as `zh` or `es`. By default it is the `lang` of the nearest ancestor. */
  lang: string;
  /** Space-separated panel names, or `all`. */
  panels: string;
  /** The panel whose tab is selected, when several panels share a tab bar. */
  card: string;
  /** The display options that are on, space-separated: `heat`, `attacks`, `wrong` and others. */
  show: string;
  /** The text that `mode="check"` checks. */
  answer: string;
  /**
   * The task for a program or an output: `all`, `one`, `count`, or the id of an online judge's
   * problem, such as `cses-1624`.
   */
  problem: string;
  /** The input of that problem. For most, it is the size n. */
  input: string;
  /** How rows and columns are named. */
  labels: Labels;
  /** `auto` follows the page around the element. */
  theme: Theme;
}
