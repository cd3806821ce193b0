// The private interface between the debug mode and its add-on. They are separate scripts, so
// the add-on stores itself on `globalThis` under a symbol.

import type {
  Examination,
  Language,
  LogError,
  Submission,
  TracerLimits,
} from '../../target/glue/diagnose.js';

export type {
  Alteration,
  Branch,
  Doubt,
  FaultKind,
  Language,
  Limit,
  Moves,
  ProgramFault,
  RunSummary,
  ShownVariable,
  StepSnapshot,
  Submission,
  Verdict,
} from '../../target/glue/diagnose.js';

export const DEBUGGER: unique symbol = Symbol.for('n-queens debugger');

export interface Debugger {
  limits: TracerLimits & { seconds: number; memory: number };
  starters: Record<Language, Partial<Record<StarterName, string>>>;
  /** By language: the lines that log a placement and a removal. */
  printLines: Record<string, string>;
  createEditor(options: EditorOptions): Editor;
  createExaminer(submission: Submission): Examiner;
}

export type StarterName = 'skeleton' | 'right' | 'first' | 'second' | 'third';

export type Report = Pick<
  Examination,
  'verdict' | 'moves' | 'snapshot' | 'tree' | 'chooseBoard' | 'free'
>;

/** What a language needs to download before it runs. Its folder is `nqueens-` plus this name. */
export type Runtime = 'python' | 'java' | 'c';

export type Failure =
  | LogError
  | { kind: 'needsServer'; runtime: Runtime }
  | { kind: 'needsDownload'; megabytes: number }
  | { kind: 'runtimeMissing' | 'runtimeBlocked'; runtime: Runtime; address: string }
  | { kind: 'runtimeDamaged'; runtime: Runtime; cause: string }
  | { kind: 'outOfMemory' }
  | { kind: 'sandboxMissing'; address: string }
  | { kind: 'sandboxRefused'; address: string; header: string }
  | { kind: 'workerFailed'; cause: string }
  | { kind: 'badInput'; problem?: string };

export type RunResult =
  { report: Report; failure?: undefined } | { report?: undefined; failure?: Failure };

export type Stage =
  | { kind: 'fetching'; runtime: Runtime; fraction: number }
  | { kind: 'starting' | 'compiling' }
  | { kind: 'running'; n?: number; steps: number };

export interface RunOptions {
  signal: AbortSignal;
  onStage(stage: Stage): void;
  /** Whether the user has agreed to a large download. */
  mayDownload?: boolean;
}

export interface Examiner {
  run(options: RunOptions): Promise<RunResult>;
  /** Ends the run, and returns what has been recorded so far. */
  stop(): RunResult;
}

export interface EditorOptions {
  root: ShadowRoot;
  maxLength: number;
  onChange(text: string, isPaste: boolean): void;
  onTooLong(): void;
  onRun(): void;
}

export interface EditorContent {
  text: string;
  language: Language;
  label: string;
  placeholder: string;
  /** The line that is running. `blamed` is the range of lines that caused the fault. */
  current?: number;
  blamed?: [first: number, last: number];
}

export interface Editor {
  readonly dom: HTMLElement;
  readonly hasFocus: boolean;
  focus(): void;
  /** Updates the editor. Call it only after `dom` is in the document. */
  show(content: EditorContent): void;
}
