// Builds the program listing that matches the current search exactly.

import LISTINGS from 'listings:search';
import type { PuzzleData, TracePoint } from '../../engine/wasm/types.js';
import type { CodeLanguage } from '../../store/options.js';
import { isEmptyBoard } from '../../store/puzzle.js';
import { has, wholeRow } from '../../store/squares.js';

/** Returns the board's rows as string literals, whose syntax is the same in all the languages. */
function rowsOf({ n, pinned, blocked }: PuzzleData): string {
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
