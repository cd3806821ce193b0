import type { Statement } from '../../engine/wasm/types.js';
import { type Message, message } from '../../locales/words.js';
import type { SearchModel } from './model.js';

/** The statements that can follow a step's first line, which uses the step's own sentence. */
type Later = Exclude<Statement, 'start' | 'reject' | 'place' | 'remove' | 'solution' | 'found'>;

/** Describes what a line of a step does, for lines after the first. */
export function lineSentence(model: SearchModel): Message {
  const { reasons, snapshot, point, names } = model;
  const statement = model.statement as Later;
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
    by: names.by,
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
        by: names.by,
      });
    }
    case 'guard':
      return emptyRow === undefined
        ? message('line-guard', about)
        : message('line-guard-empty', { row: names.row(emptyRow) });
    default:
      return message(`line-${statement}`, about);
  }
}
