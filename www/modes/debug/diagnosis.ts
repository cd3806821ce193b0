// A verdict in words: a headline, and a sentence or two on why.

import type {
  Alteration,
  Debugger,
  ProgramFault,
  RunSummary,
  Verdict,
} from '../../debugger/api.js';
import { Names } from '../../engine/names.js';
import { type Message, message } from '../../locales/words.js';
import { asCode } from '../../ui/rich-text.js';
import type { DebugModel } from './model.js';

const SYNTAX_ERROR = /^(Syntax|Indentation|Tab)Error/;

export interface Wording {
  headline: Message[];
  detail: Message[];
  /** Undefined if it could not be decided. */
  isGood?: boolean;
}

export function wordingOf(model: DebugModel, verdict: Verdict): Wording {
  const { fault, isCorrect, n, runs } = verdict;
  const summary = runs.find((each) => each.n === n) as RunSummary;
  const limits = (model.addOn as Debugger).limits;
  if (isCorrect) return { ...praise(model, verdict, summary), isGood: true };
  if (!fault) return undecided(model, verdict, summary, limits);

  const names = new Names(n, model.names.labels);
  const [cause, ...detail] = explain(fault, names, summary, limits);
  const isFinished = !['error', 'endless'].includes(fault.finding.kind);
  const isLog = model.slice.result?.submission.language === 'log';
  const outcome =
    isFinished && !isLog && fault.finding.kind !== 'format' ? [tally(summary, fault)] : [];
  // A phone has room for one sentence, and that there is no cause to name says the least.
  if (fault.finding.kind === 'other' && outcome.length > 0)
    return { headline: outcome, detail: [cause as Message, ...detail], isGood: false };
  return { headline: [...outcome, cause as Message], detail, isGood: false };
}

function tally(
  { n, found, surplus, total, isCount }: RunSummary,
  { finding }: ProgramFault,
): Message {
  const isUnreadable = finding.kind === 'other' && finding.problem === 'unreadable';
  if (total === undefined || isUnreadable) return message('debug-tally-wrong', { n });
  if (isCount) return message('debug-tally-count', { n, found, total });
  return surplus > 0
    ? message('debug-tally-surplus', { n, surplus })
    : message('debug-tally-found', { n, found, total });
}

function praise({ replay }: DebugModel, { runs }: Verdict, summary: RunSummary): Wording {
  const { n, judgement, found } = replay?.summary ?? summary;
  const isFirstOnly = runs.some((each) => each.judgement === 'oneSolution');
  const kind = isFirstOnly ? 'oneSolution' : judgement;
  const sizes = runs.map((each) => each.n);
  const startOf = (n: number): number => (sizes.includes(n - 1) ? startOf(n - 1) : n);
  // A program may turn down the smallest boards, and the size on show may be a far larger one.
  const upTo = sizes.findLast((n) => sizes.includes(n - 1));
  const last = runs.at(-1)?.n ?? n;
  const headline =
    upTo === undefined
      ? message('debug-right-one', { n })
      : message(last > upTo ? 'debug-right-and' : 'debug-right-all', {
          from: startOf(upTo),
          upTo,
          last,
        });
  const { placements = 0, ours = [] } = replay?.moves ?? {};
  const each = ours.map(([algorithm, count]) =>
    message('debug-ours-one', { algorithm: message(`algorithm-${algorithm}`), count }),
  );
  const compared = message('debug-ours', { placements, ours: { and: each } });
  return {
    headline: [headline],
    detail: [
      message('debug-right-gives', { n, kind, found, sizes: runs.length }),
      ...(placements && each.length ? [compared] : []),
    ],
  };
}

function undecided(
  model: DebugModel,
  { runs, isSizeKnown }: Verdict,
  summary: RunSummary,
  limits: Debugger['limits'],
): Wording {
  const { n, limit, isStopped, found } = summary;
  const right = runs.filter((each) => each.judgement !== 'undecided').map((each) => each.n);
  const soFar = right.length > 0 ? [message('debug-right-so-far', { sizes: { and: right } })] : [];
  if (isStopped)
    return {
      headline: [message('debug-stopped', { n })],
      detail: [message('debug-kept'), ...soFar],
    };
  if (limit)
    return {
      headline: [message('debug-gave-up', { n })],
      detail: [limitReached(summary, limits), ...soFar],
    };
  if (model.slice.result?.submission.language === 'log')
    return {
      headline: [message('debug-log-cut')],
      detail: [message('debug-log-cut-detail', { n, found })],
    };
  return {
    headline: [message('debug-unjudged')],
    detail: [isSizeKnown ? message('debug-too-large', { n }) : message('debug-no-size'), ...soFar],
  };
}

function limitReached(
  { limit = 'steps', stepLimit }: RunSummary,
  limits: Debugger['limits'],
): Message {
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

function altered(change: Alteration, line: number, variable: string): Message {
  const item = asCode(change.item);
  return change.kind === 'set'
    ? message('debug-change-set', { line, item, place: asCode(change.place) })
    : message(`debug-change-${change.kind}`, { line, item, variable });
}

/** The cause in a few words, and then the sentences that explain it. */
function explain(
  fault: ProgramFault,
  names: Names,
  summary: RunSummary,
  limits: Debugger['limits'],
): Message[] {
  const { finding, line = 0, effect } = fault;
  const variable = asCode(fault.variable ?? '?');
  const { n } = summary;
  switch (finding.kind) {
    case 'error':
      return [
        message(SYNTAX_ERROR.test(finding.text) ? 'debug-syntax' : 'debug-error', { line, n }),
        message('debug-error-detail', { text: asCode(finding.text) }),
      ];
    case 'endless': {
      const { limit, lastLine } = finding;
      const where = {
        limit,
        line,
        lastLine,
        lines: lastLine - line + 1,
        function: asCode(finding.function),
      };
      const cause = message('debug-endless', { n, limit });
      return [
        cause,
        ...(line > 0 ? [message('debug-endless-detail', where)] : []),
        limitReached(summary, limits),
      ];
    }
    case 'shared-rows':
      return [
        message('debug-shared-rows', { variable }),
        message('debug-shared-rows-detail', { ...finding, line }),
      ];
    case 'not-copied':
      return [
        message('debug-not-copied'),
        message('debug-not-copied-detail', { ...finding, line, variable }),
      ];
    case 'not-undone': {
      const square = finding.queen ? names.square(finding.queen) : '';
      if (!finding.change)
        return [message('debug-left'), message('debug-left-detail', { line, square })];
      const change = altered(finding.change, line, variable);
      const isRefused = effect?.finding.kind === 'skipped' && effect.finding.how === 'refused';
      return [
        message('debug-not-undone', { variable }),
        square
          ? message('debug-for-queen', { change, square })
          : message('debug-for-none', { change }),
        message('debug-stays', { refusedOn: (isRefused && effect.line) || 0 }),
      ];
    }
    case 'attacked': {
      const [queen, attacker] = [names.square(finding.queen), names.square(finding.attacker)];
      return [
        message('debug-attacked'),
        message('debug-attacked-detail', { line, queen, attacker, way: finding.way }),
      ];
    }
    case 'incomplete':
      return [
        message('debug-incomplete'),
        message('debug-incomplete-detail', { ...finding, line, n }),
      ];
    case 'skipped':
      return [
        message('debug-skipped'),
        message('debug-skipped-detail', {
          how: finding.how,
          line,
          square: names.square(finding.square),
        }),
      ];
    case 'format':
      return [
        message('debug-format'),
        finding.example
          ? message('debug-format-detail', { n, example: asCode(finding.example) })
          : message('debug-format-printed'),
      ];
    case 'other': {
      const { problem, text } = finding;
      return [
        message('debug-other'),
        message('debug-other-detail', { problem, text: asCode(text), variable }),
      ];
    }
  }
}
