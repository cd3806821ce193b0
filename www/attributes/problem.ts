// The `problem` attribute, which the check and debug modes share.

import { PROBLEM_IDS } from '../engine/problems.js';
import type { ProblemId } from '../engine/types.js';
import { message } from '../locales/words.js';
import type { ValueType } from '../store/attribute.js';
import { mustBe, oneOf } from './values.js';

const SYNTAX = oneOf(PROBLEM_IDS);

/** Undefined means that the problem is inferred from the answer or the program. */
export const PROBLEM: ValueType<ProblemId | undefined> = {
  parse(text, { name, report }) {
    if (!text?.trim()) return undefined;
    const id = SYNTAX.read(text);
    if (!id) report(message('ignored', { problem: mustBe(name, SYNTAX, text) }));
    return id;
  },
  format: (id) => id,
};
