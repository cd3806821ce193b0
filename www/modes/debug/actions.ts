import { sourceKind } from '../../engine/reader/source.js';
import type { Language } from '../../engine/wasm/types.js';
import { sequence } from '../../store/actions.js';
import type { Action } from '../../store/mode.js';
import { cropped } from '../../store/puzzle.js';
import { detected, edit, languageOf, REPLACING, withDraft, withText } from './spec.js';

/** Returns whether code can run as the chosen language. JavaScript is also valid TypeScript. */
const runsAs = (language: Language, tab: Language): boolean =>
  language === tab || (language === 'javascript' && tab === 'typescript');

export const typeProgram = (program: string, isPaste: boolean): Action =>
  edit((slice) => {
    const code = languageOf(slice, sourceKind);
    const isOther = isPaste && !runsAs(detected(program, sourceKind) ?? code, code);
    return {
      ...(isOther ? withText(slice, program, sourceKind) : { program, code }),
      failure: undefined,
    };
  });

/**
 * Replaces the program and saves the old one for Undo, since the editor cannot undo this change.
 */
export const replaceProgram = (program: string): Action =>
  edit((slice) => ({ ...withText(slice, program, sourceKind), ...REPLACING }));

export const showExample = (example: string): Action =>
  sequence(
    replaceProgram(example),
    edit(({ examples }) => ({ examples: [...new Set([...examples, example])] })),
  );

export const undoReplacing: Action = edit((slice) => ({
  ...withText({ ...slice, replaced: undefined }, slice.replaced ?? '', sourceKind),
  ...REPLACING,
}));

export const chooseLanguage = (code: Language): Action =>
  edit((slice) => {
    const { [code]: program = '', ...drafts } = withDraft(slice, languageOf(slice, sourceKind));
    return { code, program, drafts, isPrivate: false, failure: undefined };
  });

/** Goes to a size and step. Other modes keep their size, since the user did not choose this one. */
export const goTo = (n: number, step: number): Action =>
  edit(({ puzzle }) => ({ puzzle: cropped(puzzle, n), playhead: { step } }));
