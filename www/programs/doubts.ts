// Explains why a program could not be judged, and what would make a verdict possible.

import type { Debugger, RunSummary, Verdict } from '../debugger/api.js';
import { namedProblem } from '../engine/problems.js';
import { type Message, message } from '../locales/words.js';
import { asCode } from '../ui/controls/rich-text.js';

type Limits = Debugger['limits'];

/** A headline, and then the sentences that explain it. */
export function explainDoubt(verdict: Verdict, summary: RunSummary, limits: Limits): Message[] {
  const { doubt = { kind: 'noAnswer' }, runs, n } = verdict;
  const right = runs.filter(({ isRight }) => isRight).map((each) => each.n);
  const soFar = right.length > 0 ? [message('debug-right-so-far', { sizes: { and: right } })] : [];
  const unjudged = (...detail: Message[]) => [message('debug-unjudged'), ...detail];
  switch (doubt.kind) {
    case 'stopped':
      return [message('debug-stopped', { n }), message('debug-kept'), ...soFar];
    case 'limit':
      return [message('debug-gave-up', { n }), limitReached(summary, limits), ...soFar];
    case 'onlySearch':
    case 'logEndsEarly':
      return [
        message(doubt.kind === 'onlySearch' ? 'debug-search-right' : 'debug-log-cut'),
        message('debug-log-cut-detail', { n, found: summary.found }),
        message('debug-log-no-result'),
      ];
    case 'unsupported':
      return unjudged(
        message('debug-unsupported', { feature: asCode(doubt.feature), line: doubt.line ?? 0 }),
      );
    case 'unclear':
      return unjudged(message('debug-unclear', { n, ruling: doubt.ruling }), ...soFar);
    case 'noEntry': {
      const problem = namedProblem(verdict.problem);
      const { title, function: name } = problem ?? {};
      return unjudged(
        title && name
          ? message('debug-no-function', { title, name: asCode(name) })
          : message('debug-doubt-noEntry'),
      );
    }
    case 'maybeLeetCode':
    case 'noSize':
      return unjudged(message(`debug-doubt-${doubt.kind}`));
    default:
      return unjudged(message(`debug-doubt-${doubt.kind}`, { n }), ...soFar);
  }
}

export function limitReached({ limit = 'steps', stepLimit }: RunSummary, limits: Limits): Message {
  const { depth, output, memory, seconds } = limits;
  const amounts = {
    steps: stepLimit,
    depth,
    output: output / 1e6,
    memory: memory / 2 ** 20,
    time: seconds,
  };
  return message('debug-limit', { limit, amount: amounts[limit] });
}
