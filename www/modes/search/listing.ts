// The program that does just what the search on show does.

import type { CodeLanguage } from '../../core/options.js';
import { isEmptyBoard } from '../../core/puzzle.js';
import { has, wholeRow } from '../../core/squares.js';
import type { Board, TracePoint } from '../../engine/wasm.js';

/** As string literals, which all the languages write alike. */
function rowsOf({ n, pinned, blocked }: Board): string {
  const marks = (row: number) =>
    wholeRow(n, row).map((square) =>
      has(pinned, square) ? 'Q' : has(blocked, square) ? 'X' : '.',
    );
  return Array.from({ length: n }, (_, row) => `"${marks(row).join('')}"`).join(', ');
}

export function listingOf(search: TracePoint, language: CodeLanguage): ListingLine[] {
  const { board, algorithm, stopsAtFirst } = search;
  const isOn = { first: stopsAtFirst, given: !isEmptyBoard(board) };
  const filledIn = (token: ListingToken): ListingToken =>
    typeof token === 'string'
      ? token.replace('n = 8', `n = ${board.n}`)
      : [token[0], token[1].replace('"GIVEN"', () => rowsOf(board))];
  return (LISTINGS[`${algorithm} ${language}`] ?? [])
    .filter((line) => (!line.with || isOn[line.with]) && !(line.without && isOn[line.without]))
    .map((line) => ({ ...line, tokens: line.tokens.map(filledIn) }));
}
