// Turns a verdict into text: a headline, and a sentence or two of explanation.

import type {
  Alteration,
  Debugger,
  Language,
  Moves,
  ProgramFault,
  RunSummary,
  Verdict,
} from '../debugger/api.js';
import { Names } from '../engine/names.js';
import { namedProblem } from '../engine/problems.js';
import { describeDifference } from '../engine/reader/reasons.js';

import { type Message, message } from '../locales/words.js';
import { asCode } from '../ui/controls/rich-text.js';
import { explainDoubt, limitReached } from './doubts.js';

const SYNTAX_ERROR = /^(Syntax|Indentation|Tab)Error/;
/** How the errors of clang and javac begin. */
const COMPILE_ERROR = 'error: ';

export interface Wording {
  headline: Message[];
  detail: Message[];
  /** A paragraph of its own, for a program that is correct or too slow. */
  speed?: Message[];
}

export interface WordingContext {
  limits: Debugger['limits'];
  language: Language | undefined;
  labels: Names['labels'];
  /** The run that is on the board. */
  replay?: { summary: RunSummary; moves: Moves };
}

export function wordingOf(context: WordingContext, verdict: Verdict): Wording {
  const { headline, detail } = describeOutcome(context, verdict);
  const { line, text } = verdict.warning ?? {};
  const warning = line && text ? [message('debug-warning', { line, text: asCode(text) })] : [];
  return { headline, detail: [...warning, ...detail], speed: describeSpeed(verdict) };
}

function describeOutcome(context: WordingContext, verdict: Verdict): Wording {
  const { fault, outcome, n, runs, comparison } = verdict;
  const summary = runs.find((each) => each.n === n) as RunSummary;
  const { limits, labels, language } = context;
  if (outcome === 'correct') return describeSuccess(context, verdict, summary);
  if (!fault) {
    const [headline, ...detail] = explainDoubt(verdict, summary, limits);
    return { headline: [headline as Message], detail };
  }

  const names = new Names(n, labels);
  const [cause, ...causeDetail] = explain(fault, names, summary, limits) as [Message, ...Message[]];
  const detail = [...causeDetail, ...(comparison ? describeDifference(comparison) : [])];
  const { kind } = fault.finding;
  const isLog = language === 'log';
  const hasTally =
    !['error', 'endless', 'format', 'not-reset'].includes(kind) && (!isLog || kind === 'other');
  if (!hasTally) return { headline: [cause], detail };
  // A phone shows only one headline sentence, so prefer the tally to saying the cause is unknown.
  return kind === 'other'
    ? { headline: [tally(summary)], detail: [...detail, cause] }
    : { headline: [tally(summary), cause], detail };
}

function tally({ n, found, surplus, total, isCount, ruling }: RunSummary): Message {
  const isRead = ruling !== 'wrongOutput' && ruling !== 'wrongSpacing' && total !== undefined;
  if (isCount && total !== undefined && found !== total)
    return message('debug-tally-count', { n, found, total });
  if (!isRead) return message('debug-tally-wrong', { n });
  return surplus > 0
    ? message('debug-tally-surplus', { n, surplus })
    : message('debug-tally-found', { n, found, total });
}

function describeSuccess(
  { replay }: WordingContext,
  verdict: Verdict,
  summary: RunSummary,
): Wording {
  const { runs, passed, isFixed } = verdict;
  const { n, isCount, found, ruling } = replay?.summary ?? summary;
  const problem = namedProblem(verdict.problem);
  const isFirstOnly = runs.some((each) => each.ruling === 'oneSolution');
  const kind = isCount ? 'rightCount' : 'boards';
  const sizes = runs.map((each) => each.n);
  const startOf = (n: number): number => (sizes.includes(n - 1) ? startOf(n - 1) : n);
  // A program may reject the smallest boards, and the current size may be far above the others.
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
    headline: [problem && isFixed ? message('debug-right-tests', { passed }) : headline],
    detail: [
      ...(ruling === 'accepted' && !isCount
        ? []
        : [message('debug-right-gives', { n, kind, found, sizes: runs.length })]),
      ...(isFirstOnly ? [message('debug-first-only')] : []),
      ...(problem ? [message('debug-judged-as', { title: problem.title })] : []),
      ...(placements && each.length ? [compared] : []),
    ],
  };
}

function describeSpeed({ speed }: Verdict): Message[] {
  if (!speed) return [];
  const { n, perSquare, ours, trend } = speed;
  const [theirs, own] = [perSquare, ours].map((lines) => Math.round(10 * lines) / 10) as [
    number,
    number,
  ];
  const measured = message('debug-speed', { n, theirs, ours: own });
  if (!trend) return [measured];
  if (!trend.isGrowing) return [measured, message('debug-speed-constant')];
  const { smallerN, atSmaller, largerN, atLarger } = trend;
  const growth = {
    n: smallerN,
    lines: Math.round(10 * atSmaller) / 10,
    largerN,
    estimate: Math.round(atLarger),
    times: Math.round(atLarger / ours),
  };
  return [measured, message('debug-speed-grows', growth), message('debug-speed-advice')];
}

function altered(change: Alteration, line: number, variable: string): Message {
  const item = asCode(change.item);
  return change.kind === 'set'
    ? message('debug-change-set', { line, item, place: asCode(change.place) })
    : message(`debug-change-${change.kind}`, { line, item, variable });
}

/** Returns a short statement of the cause, followed by the sentences that explain it. */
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
      if (finding.text.startsWith(COMPILE_ERROR))
        return [
          message('debug-compile-error', { line }),
          message('debug-error-detail', { text: asCode(finding.text.slice(COMPILE_ERROR.length)) }),
        ];
      // A run continues after undefined behavior.
      if (fault.step < summary.lastStep)
        return [
          message('debug-undefined', { line, n }),
          message('debug-error-detail', { text: asCode(finding.text) }),
        ];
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
    case 'not-reset':
      return [
        fault.variable
          ? message('debug-not-reset', { variable })
          : message('debug-not-reset-unnamed'),
        message('debug-not-reset-detail', { n, earlier: finding.earlier }),
      ];
    case 'never-called':
    case 'shared-variable':
    case 'same-row':
      return [
        message(`debug-${finding.kind}`, { variable }),
        message(`debug-${finding.kind}-detail`, { variable, line }),
      ];
    case 'off-board':
      return [
        message('debug-off-board'),
        message('debug-off-board-detail', { ...finding, variable, line, n }),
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
    case 'format': {
      const { problem, example } = finding;
      const detail = message('debug-format-detail', { problem, n, example: asCode(example) });
      return [message('debug-format', { problem }), ...(problem === 'output' ? [] : [detail])];
    }
    case 'other': {
      const { problem, text } = finding;
      return [
        message('debug-other'),
        message('debug-other-detail', { problem, text: asCode(text), variable }),
      ];
    }
  }
}
