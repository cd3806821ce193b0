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

export type Failure =
  | LogError
  | { kind: 'pythonNeedsServer' }
  | { kind: 'pythonMissing' | 'pythonBlocked' | 'sandboxMissing'; address: string }
  | { kind: 'sandboxRefused'; address: string; header: string }
  | { kind: 'pythonDamaged' | 'workerFailed'; cause: string }
  | { kind: 'badInput'; problem?: string };

export type RunResult =
  { report: Report; failure?: undefined } | { report?: undefined; failure?: Failure };

export type Stage =
  | { kind: 'fetching'; fraction: number }
  | { kind: 'starting' }
  | { kind: 'running'; n?: number; steps: number };

export interface Examiner {
  run(signal: AbortSignal, onStage: (stage: Stage) => void): Promise<RunResult>;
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
