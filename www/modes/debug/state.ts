import { editor, inTurn } from '../../core/actions.js';
import { attribute, field } from '../../core/attribute.js';
import type { Action, ModeLogic } from '../../core/mode.js';
import { PROBLEM } from '../../core/problem.js';
import { cropped, emptyBoard } from '../../core/puzzle.js';
import { position, type TimelineSlice } from '../../core/timeline.js';
import { oneOf, optional, STEP_NUMBER, scalar, TEXT } from '../../core/values.js';
import type { Language, Report, Submission } from '../../debugger/api.js';
import { LANGUAGES } from '../../engine/generated/constants.js';
import { taskFields } from '../../engine/problems.js';
import { sourceKind } from '../../engine/source.js';
import type { ProblemId } from '../../engine/types.js';
import type { Message } from '../../locales/words.js';

export interface DebugSlice extends TimelineSlice<undefined, never> {
  program: string;
  /** Undefined until one is chosen. The program's own text then tells. */
  code?: Language;
  /** What the user left under each other language's tab. */
  drafts: Partial<Record<Language, string>>;
  /** The program that an example, a file or a handover has taken the place of. */
  replaced?: string;
  /** The program of the latest link. Unedited, it does not displace the user's own from Undo. */
  linked?: string;
  /** Those that have been shown. Unedited, they are not worth the place of `replaced`. */
  examples: string[];
  /** Why the latest run, paste or file came to nothing. */
  failure?: Message;
  /** The language whose print lines are on show. */
  loggedFrom?: string;
  /** How often the add-on has been sought anew. */
  attempts: number;

  /** The run that has been asked for. No link and no reload brings one. */
  request?: { submission: Submission; hasBegun?: boolean; isStopped?: boolean };
  /** The latest run that has ended. The program may have been edited since. */
  result?: { submission: Submission; report: Report; shownSize: number };
  /** The variable that the user takes for the board. */
  board?: string;
  /** The user's choices. Without them, the program itself tells. */
  problem?: ProblemId;
  input: string;
  entry?: string;
}

export const edit = editor<DebugSlice>('debug');

const START = { step: 0 };

/** The language that a text is plainly in, if it is one that can be run. */
function detected(text: string): Language | undefined {
  const kind = sourceKind(text);
  return kind === 'compiled' ? undefined : kind;
}

export const languageOf = ({ code, program }: DebugSlice): Language =>
  code ?? detected(program) ?? LANGUAGES[0];

/** JavaScript is TypeScript too. */
const runsAs = (language: Language, tab: Language): boolean =>
  language === tab || (language === 'javascript' && tab === 'typescript');

/** Whether replacing this text loses the user's work. An unedited example is never saved for Undo. */
const isLost = ({ examples }: DebugSlice, text: string | undefined, by: string): boolean =>
  !!text?.trim() && text !== by && !examples.includes(text);

/** Puts a text under its own language's tab. */
function withText(slice: DebugSlice, program: string): Partial<DebugSlice> {
  const before = languageOf(slice);
  const code = detected(program) ?? before;
  const drafts = { ...slice.drafts, [before]: slice.program };
  const { [code]: replaced, ...others } = drafts;
  const isKept = isLost(slice, replaced, program);
  return { program, code, drafts: others, replaced: isKept ? replaced : slice.replaced };
}

export const typeProgram = (program: string, isPaste: boolean): Action =>
  edit((slice) => {
    const code = languageOf(slice);
    const isOther = isPaste && !runsAs(detected(program) ?? code, code);
    return { ...(isOther ? withText(slice, program) : { program, code }), failure: undefined };
  });

const REPLACING = { failure: undefined, entry: undefined, request: undefined, card: 'code' };

/** Where the editor's own undo does not reach. */
export const replaceProgram = (program: string): Action =>
  edit((slice) => ({ ...withText(slice, program), ...REPLACING }));

export const showExample = (example: string): Action =>
  inTurn(
    replaceProgram(example),
    edit(({ examples }) => ({ examples: [...new Set([...examples, example])] })),
  );

export const undoReplacing: Action = edit((slice) => ({
  ...withText({ ...slice, replaced: undefined }, slice.replaced ?? ''),
  ...REPLACING,
}));

export const chooseLanguage = (code: Language): Action =>
  edit((slice) => {
    const { [code]: program = '', ...drafts } = {
      ...slice.drafts,
      [languageOf(slice)]: slice.program,
    };
    return { code, program, drafts, failure: undefined };
  });

/** @param keepsSize a fault at the size on show is shown there, and not on a smaller board */
export const run = (keepsSize: boolean): Action =>
  edit((slice) => {
    const { program, puzzle, result, problem, input, entry } = slice;
    // The size to which a fault has taken the board was not the user's choice.
    const n = !keepsSize && result?.shownSize === puzzle.n ? result.submission.n : puzzle.n;
    const submission = {
      program,
      language: languageOf(slice),
      n,
      keepsSize,
      ...taskFields(problem),
      input,
      entry,
    };
    return { request: { submission }, failure: undefined, board: undefined };
  });

export const stop: Action = edit(({ request }) => ({
  request: request && { ...request, isStopped: true },
}));

/** Only this mode's size changes, since the user has not asked for it. */
export const goTo = (n: number, step: number): Action =>
  edit(({ puzzle }) => ({ puzzle: cropped(puzzle, n), playhead: { step } }));

export const rules: Omit<ModeLogic<DebugSlice>, 'derive'> = {
  initial: {
    puzzle: emptyBoard(),
    show: [],
    playhead: START,
    speed: 2,
    program: '',
    drafts: {},
    examples: [],
    attempts: 0,
    input: '',
  },
  attributes: {
    program: {
      ...attribute<DebugSlice, string>(
        TEXT,
        (slice) => slice.program,
        (program, slice) =>
          program === slice.program
            ? {}
            : { program, request: undefined, failure: undefined, entry: undefined },
      ),
      isWork: true,
    },
    code: field('code', optional(scalar<Language>(oneOf(LANGUAGES), LANGUAGES[0]))),
    problem: field('problem', PROBLEM),
    input: field('input', TEXT),
    step: position(STEP_NUMBER, START.step),
  },
  link: { always: ['n'], ifSet: ['code', 'problem', 'input', 'program'] },
  switches: ['lines'],
  panels: [],
  kept: ['speed', 'clip', 'drafts', 'replaced', 'examples', 'entry'],

  withPuzzle: (slice, puzzle) =>
    puzzle.n === slice.puzzle.n ? { ...slice, puzzle } : { ...slice, puzzle, playhead: START },

  afterLink(slice, before) {
    const isLinked = before.replaced && before.program === before.linked;
    const isKept = !isLinked && isLost(before, before.program, slice.program);
    return { ...slice, linked: slice.program, replaced: isKept ? before.program : slice.replaced };
  },

  receiveText: (slice, text) =>
    sourceKind(text) && { ...slice, ...withText(slice, text), ...REPLACING },
};
