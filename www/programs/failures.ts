// Explains why a program was not run.

import type { Failure, Submission } from '../debugger/api.js';
import { MAX_SIZE } from '../engine/generated/constants.js';
import { namedProblem } from '../engine/problems.js';
import { describeBadInput } from '../engine/reader/descriptions.js';
import { sourceKind } from '../engine/reader/source.js';
import { type Message, message } from '../locales/words.js';

/** In characters. */
export const MAX_LOG = 1_000_000;
const MAX_PROGRAM = 100_000;

export function refusalOf({ program, language }: Submission): Message | undefined {
  const limit = language === 'log' ? MAX_LOG : MAX_PROGRAM;
  if (!program.trim()) return message('debug-empty');
  if (program.length > limit) return message('debug-too-long', { limit });
  return sourceKind(program) === 'other' ? message('debug-other-language') : undefined;
}

export function explainFailure(failure: Failure): Message {
  switch (failure.kind) {
    case 'noMoves':
    case 'outOfMemory':
      return message(`debug-${failure.kind}`);
    case 'badInput': {
      const problem = namedProblem(failure.problem);
      const refusal = problem && describeBadInput(problem);
      return refusal
        ? message('refusal-sentence', { refusal })
        : message('debug-bad-size', { n: MAX_SIZE });
    }
    case 'needsDownload':
      return message('debug-needsDownload', failure);
    case 'workerFailed':
      return message('debug-workerFailed', failure);
    case 'tooLarge':
    case 'offBoard':
      return message(`debug-${failure.kind}`, { n: MAX_SIZE, ...failure });
    case 'sandboxMissing':
    case 'sandboxRefused':
      return message(`debug-${failure.kind}`, { header: '', ...failure });
    default: {
      const { runtime } = failure;
      const names = { name: message('debug-runtime', { runtime }), folder: `nqueens-${runtime}` };
      return message(`debug-${failure.kind}`, { address: '', cause: '', ...failure, ...names });
    }
  }
}
