import type { Algorithm, Method, Square } from '../engine/types.js';
import type { ModeName } from '../modes/index.js';
import type { CodeLanguage, Labels, Theme } from '../store/options.js';

/** A property for each attribute. A bad value reads as the default. */
export interface Properties {
  /** The board size, from 1 to 32, or in local search to 1,000,000. */
  n: number;
  /** What the board is for. */
  mode: ModeName;
  /** The solution's number, from 1. -1 is the last, -2 the one before. */
  solution: number;
  /** The search's algorithm. */
  algorithm: Algorithm;
  /** The method of local search. */
  method: Method;
  /** With the other settings, it decides a run of local search. */
  seed: number;
  /** A column for each row, parted by spaces. Without it, the start is drawn from the seed. */
  get start(): string;
  set start(value: string | number[]);
  /** The most steps that a run of local search may take. Without one, 1,000 for each row. */
  limit: number | null;
  /** Hill climbing: how many moves in a row may leave the attacks as they are. */
  sideways: number;
  /** Hill climbing: how often it may start afresh. */
  restarts: number;
  /** Annealing: the first step's temperature. */
  temperature: number;
  /** Annealing: what each step multiplies the temperature by. */
  cooling: number;
  /** The genetic algorithm: the boards in a generation. */
  population: number;
  /** The genetic algorithm: the chance that a child has a queen moved. */
  mutation: number;
  /** The step of the search or of the run, from 0 for the start. */
  step: number;
  /** The steps to keep to and to loop, as `first-last`. */
  range: string;
  /** The language of the search's listing, or of `program`. */
  code: CodeLanguage | 'typescript' | 'log';
  /** The source or the log that the Your code mode takes. Only Run and `run()` run it. */
  program: string;
  /** Plays round and round, until the user takes over. */
  get autoplay(): boolean;
  set autoplay(value: boolean | '');
  /** Squares parted by spaces, as `row,col` or chess names. */
  get pinned(): string;
  set pinned(value: string | Square[]);
  /** Squares parted by spaces, as `row,col` or chess names. */
  get blocked(): string;
  set blocked(value: string | Square[]);
  /** The player's own queens, written like `pinned`. */
  get placed(): string;
  set placed(value: string | Square[]);
  /** Lists only the least solution of each class of turns and reflections. */
  get fundamental(): boolean;
  set fundamental(value: boolean | '');
  /** The puzzle cannot be changed, nor its answer looked up. */
  get locked(): boolean;
  set locked(value: boolean | '');
  /** Play tells of a dead end at once, when asked, or never and with no other help either. */
  hints: 'on' | 'asked' | 'off';
  /** Squares to highlight, written like `pinned`. */
  get marks(): string;
  set marks(value: string | Square[]);
  /** The author's sentence, in place of ours. */
  caption: string;
  /** One of our lessons as `name` or `name/3`, or the number of the author's step. */
  lesson: string;
  /** The language, such as `zh` or `es`. Without it, the nearest `lang` around counts. */
  lang: string;
  /** Panel names parted by spaces, or `all`. */
  panels: string;
  /** The panel that is open, where several take turns under tabs. */
  card: string;
  /** What is switched on, as words parted by spaces: `heat`, `attacks`, `wrong` and others. */
  show: string;
  /** The text that the Check mode checks. */
  answer: string;
  /** What Check and Your code judge against: `all`, `one`, `count` or a judge's id, such as `cses-1624`. */
  problem: string;
  /** The input of that problem. For most, it is the size n. */
  input: string;
  /** How rows and columns are named. */
  labels: Labels;
  /** `auto` follows the system. */
  theme: Theme;
}
