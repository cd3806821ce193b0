import { attribute, field, positionAttribute } from '../../attributes/attribute.js';
import { PROBLEM } from '../../attributes/problem.js';
import { oneOf, optional, STEP_NUMBER, scalar, TEXT } from '../../attributes/values.js';
import type { Language, Report, Submission } from '../../debugger/api.js';
import { LANGUAGES } from '../../engine/generated/constants.js';
import type { ProblemId } from '../../engine/types.js';
import type { SourceKind } from '../../engine/wasm/types.js';
import type { Message } from '../../locales/words.js';
import { message } from '../../locales/words.js';
import { editor } from '../../store/actions.js';
import type { Handle } from '../../store/handles.js';
import type { ModeSpec } from '../../store/mode.js';
import type { TimelineSlice } from '../../store/playhead.js';
import { emptyBoard } from '../../store/puzzle.js';
import { CHECKING_TAB } from '../checking-tab.js';

export interface DebugSlice extends TimelineSlice<undefined, never> {
  program: string;
  /** The program is a student's file from a batch, so it is kept out of the URL and storage. */
  isPrivate?: boolean;
  /** The chosen language. While it is undefined, the language is detected from the program. */
  code?: Language;
  /** What the user left under each other language's tab. */
  drafts: Partial<Record<Language, string>>;
  /** The program that an example, a file or another mode has replaced, saved for Undo. */
  replaced?: string;
  /**
   * The program from the latest link. If unedited, it never overwrites the user's saved program.
   */
  linked?: string;
  /** The examples that have been shown. An unedited example is never saved for Undo. */
  examples: string[];
  /** Why the latest run, paste or file failed. */
  failure?: Message;
  /** The language whose logging statements are shown. */
  loggedFrom?: string;
  /** How many times the user has retried loading the add-on. */
  attempts: number;

  /** The pending run. Opening a link or reloading never starts one. */
  request?: Submission;
  /** The latest run that has ended. The program may have been edited since. */
  result?: { submission: Submission; report: Handle<Report>; shownSize: number };
  /** The variable that the user has chosen as the board. */
  board?: string;
  /** This and the next two fields are the user's choices. If unset, they are inferred. */
  problem?: ProblemId;
  input: string;
  entry?: string;
}

export const edit = editor<DebugSlice>('debug');

const START = { step: 0 };

/** Whether replacing this text loses any work. An unedited example is never saved for Undo. */
const isLost = ({ examples }: DebugSlice, text: string | undefined, by: string): boolean =>
  !!text?.trim() && text !== by && !examples.includes(text);

type Detect = (text: string) => SourceKind | undefined;

/** Returns the language that a text is clearly in, if it is one that can be run. */
export function detected(text: string, detect: Detect): Language | undefined {
  const kind = detect(text);
  return kind === 'other' ? undefined : kind;
}

export const languageOf = ({ code, program }: DebugSlice, detect: Detect): Language =>
  code ?? detected(program, detect) ?? LANGUAGES[0];

/** Returns the drafts with the current program among them, unless that is private. */
export const withDraft = (slice: DebugSlice, language: Language): DebugSlice['drafts'] =>
  slice.isPrivate ? slice.drafts : { ...slice.drafts, [language]: slice.program };

/** Puts a text under the tab of its own language. */
export function withText(slice: DebugSlice, program: string, detect: Detect): Partial<DebugSlice> {
  const before = languageOf(slice, detect);
  const code = detected(program, detect) ?? before;
  const drafts = withDraft(slice, before);
  const { [code]: replaced, ...others } = drafts;
  const isKept = isLost(slice, replaced, program);
  return {
    program,
    code,
    isPrivate: false,
    drafts: others,
    replaced: isKept ? replaced : slice.replaced,
  };
}

export const REPLACING = { failure: undefined, entry: undefined, request: undefined, card: 'code' };

export const debugSpec: ModeSpec<DebugSlice> = {
  title: message('mode-debug'),
  tab: CHECKING_TAB,
  invitation: { title: CHECKING_TAB, about: message('invitation-check-about') },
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
        (slice) => (slice.isPrivate ? '' : slice.program),
        (program, slice) =>
          program === slice.program
            ? {}
            : {
                program,
                isPrivate: false,
                request: undefined,
                failure: undefined,
                entry: undefined,
              },
      ),
      isWork: () => true,
    },
    code: field('code', optional(scalar<Language>(oneOf(LANGUAGES), LANGUAGES[0]))),
    problem: field('problem', PROBLEM),
    input: field('input', TEXT),
    step: positionAttribute(STEP_NUMBER, START.step),
  },
  link: { always: ['n'], ifSet: ['code', 'problem', 'input', 'program'] },
  switches: ['lines'],
  panels: [],
  kept: ['speed', 'drafts', 'replaced', 'examples', 'entry'],

  withPuzzle: (slice, puzzle) =>
    puzzle.n === slice.puzzle.n ? { ...slice, puzzle } : { ...slice, puzzle, playhead: START },

  hasWork: ({ program }) => program !== '',

  afterLink(slice, before) {
    const isLinked = before.replaced && before.program === before.linked;
    const isKept = !isLinked && !before.isPrivate && isLost(before, before.program, slice.program);
    return { ...slice, linked: slice.program, replaced: isKept ? before.program : slice.replaced };
  },

  receive: (slice, what) =>
    'program' in what
      ? { ...slice, ...withText(slice, what.program, what.sourceKind), ...REPLACING }
      : undefined,
};
