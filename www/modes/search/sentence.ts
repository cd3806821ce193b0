import { whyNoSolution } from '../../core/obstacles.js';
import { isEmptyBoard } from '../../core/puzzle.js';
import type { Names } from '../../engine/names.js';
import { traitsOf } from '../../engine/tracing.js';
import type { Square } from '../../engine/types.js';
import type { Exclusion } from '../../engine/wasm.js';
import { type Message, message } from '../../locales/words.js';
import type { SearchModel } from './model.js';

/** Why no queen can go on a square. */
export function whyExcluded(names: Names, square: Square, exclusion: Exclusion): Message {
  const about = { labels: names.labels, square: names.square(square) };
  if (exclusion.kind === 'blocked') return message('exclusion-blocked', about);
  if (exclusion.kind === 'row')
    return message('exclusion-row', { ...about, row: names.row(exclusion.row) });
  return message(`exclusion-${exclusion.kind}`, {
    ...about,
    attacker: names.square(exclusion.queen),
  });
}

const joined = (first: Message, second: Message | undefined): Message =>
  second ? message('two-sentences', { first, second }) : first;

/** What happened in the step or on the line on show, and why. */
export const sentence = (model: SearchModel): Message =>
  model.walk?.index ? lineSentence(model) : stepSentence(model);

function stepSentence(model: SearchModel): Message {
  const { snapshot, reasons, point, transport, names } = model;
  const at = snapshot.square ?? [0, 0];
  const square = names.square(at);
  const [count, choices] = [snapshot.solutions, reasons.safeBefore];
  switch (snapshot.event) {
    case 'start':
      return opening(model);
    case 'reject':
      return whyExcluded(names, at, reasons.rejection ?? { kind: 'blocked' });
    case 'solution':
      return message('search-solution', { count });
    case 'place': {
      const about = { labels: names.labels, square, choices };
      return joined(message(`algorithm-${point.algorithm}-place`, about), strikes(model));
    }
    case 'return':
      return reasons.calls.length === 1
        ? message('search-return-first', { row: names.row(at[0]) })
        : message('search-return', { row: names.row(at[0]), square });
    case 'remove': {
      if (transport.step === transport.end) return message('search-over', { count });
      if (reasons.rowBefore === undefined)
        return message('search-remove-after-solution', { square });
      const row = names.row(reasons.rowBefore);
      if (choices > 0) return message('search-remove-exhausted', { square, row });
      const { saving } = traitsOf(point.algorithm);
      return message(reasons.wasRuledOut ? 'search-remove-given' : 'search-remove', {
        square,
        row,
        saving,
      });
    }
  }
}

function opening({ point: { board }, reasons, names }: SearchModel): Message {
  if (!reasons.canStart)
    return message('search-cannot-start', { reason: whyNoSolution(board, names) });
  if (reasons.rowBefore === undefined) return message('search-start-full');
  const row = names.row(reasons.rowBefore);
  return isEmptyBoard(board)
    ? message('search-start', { row })
    : message('search-start-given', {
        row,
        pins: board.pinned.length,
        blocks: board.blocked.length,
      });
}

function strikes({ reasons, names, walk }: SearchModel): Message | undefined {
  const { struckByQueen: count, struckByRows: more, emptyRow } = reasons;
  if (walk || count + more === 0) return undefined;
  const empty =
    emptyRow === undefined ? undefined : message('search-runs-empty', { row: names.row(emptyRow) });
  return joined(
    message(more > 0 ? 'search-strikes-more' : 'search-strikes', { count, more }),
    empty,
  );
}

function lineSentence({ statement, reasons, snapshot, point, names }: SearchModel): Message {
  const { calls, revision, emptyRow } = reasons;
  const { row, col = 0 } = calls.at(-1) ?? {};
  const hasFound = snapshot.solutions > 0;
  const about = {
    row: names.row(row ?? 0),
    square: names.square([row ?? 0, col]),
    column: names.column(col),
    board: row === undefined ? 'full' : 'unfinished',
    result: point.stopsAtFirst ? `${hasFound}` : 'none',
    calls: calls.length,
    count: reasons.struckByQueen,
    statement,
  };
  switch (statement) {
    case 'choose':
    case 'prepare':
      return message(`algorithm-${point.algorithm}-line`, about);
    case 'revise': {
      const { squares = [], other = 0 } = revision ?? {};
      return message('line-revise', {
        row: names.row(squares[0]?.[0] ?? 0),
        columns: { and: squares.map(([, each]) => names.columnLabel(each)) },
        count: squares.length,
        other: names.row(other),
        labels: names.labels,
      });
    }
    case 'guard':
      return emptyRow === undefined
        ? message('line-guard')
        : message('line-guard-empty', { row: names.row(emptyRow) });
    default:
      return message(`line-${statement as Between}`, about);
  }
}

/** The statements that are no step's own, and whose words are the same for every algorithm. */
type Between = Exclude<
  SearchModel['statement'],
  | 'start'
  | 'reject'
  | 'place'
  | 'remove'
  | 'solution'
  | 'found'
  | 'choose'
  | 'prepare'
  | 'revise'
  | 'guard'
>;
