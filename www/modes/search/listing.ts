// Builds the program listing that matches the current search exactly.

import LISTINGS from 'listings:search';
import type { Algorithm } from '../../engine/types.js';
import type { PuzzleData, TracePoint } from '../../engine/wasm/types.js';
import { CODE_LANGUAGES, type CodeLanguage } from '../../store/options.js';
import { isEmptyBoard } from '../../store/puzzle.js';
import { has, wholeRow } from '../../store/squares.js';
import { swapNames } from './columns.js';

/** Returns the board's rows as string literals, whose syntax is the same in all the languages. */
function rowsOf({ n, pinned, blocked }: PuzzleData): string {
  const marks = (row: number) =>
    wholeRow(n, row).map((square) =>
      has(pinned, square) ? 'Q' : has(blocked, square) ? 'X' : '.',
    );
  return Array.from({ length: n }, (_, row) => `"${marks(row).join('')}"`).join(', ');
}

/** Only some algorithms have pseudocode. */
export const languagesOf = (algorithm: Algorithm): CodeLanguage[] =>
  CODE_LANGUAGES.filter((language) => `${algorithm} ${language}` in LISTINGS);

function withSwappedNames(token: ListingToken): ListingToken {
  if (typeof token === 'string') return swapNames(token);
  return token[0] === 'comment' ? [token[0], swapNames(token[1], true)] : token;
}

export function listingOf(
  search: TracePoint,
  language: CodeLanguage,
  columns: boolean,
): ListingLine[] {
  const { board, algorithm, stopsAtFirst } = search;
  const isOn = { first: stopsAtFirst, given: !isEmptyBoard(board), columns };
  const filledIn = (token: ListingToken): ListingToken =>
    typeof token === 'string'
      ? token.replace(/(n [=←]) 8/, `$1 ${board.n}`)
      : [token[0], token[1].replace('"GIVEN"', () => rowsOf(board))];
  return (LISTINGS[`${algorithm} ${language}`] ?? [])
    .filter((line) => (!line.with || isOn[line.with]) && !(line.without && isOn[line.without]))
    .map((line) => {
      const tokens = line.tokens.map(filledIn);
      return {
        ...line,
        tokens: columns && !line.keepsNames ? tokens.map(withSwappedNames) : tokens,
      };
    });
}
