// What happened in a step, and why.

import type { Square } from '../../engine/types.js';
import type { SearchMode } from '../../modes/search.js';
import type { Labels } from '../options.js';
import { capitalised, counted, namer, number } from '../text.js';

/** The words that stand out, and the rest. */
export type Sentence = [lead: string, rest: string];

export function sentence(mode: SearchMode, labels: Labels): Sentence {
  const { snapshot, reasons, place } = mode;
  const name = namer(place.n, labels);
  const square = name.square(snapshot.square ?? [0, 0]);
  // A chess name keeps its small letter.
  const opening = labels === 'chess' ? square : capitalised(square);
  const takenBack = `The queen on ${square} is taken back`;

  switch (snapshot.event) {
    case 'start':
      return ['The board is empty.', ` The search starts in ${name.row(0)}, from the left.`];
    case 'reject':
      return [
        `${opening} is attacked`,
        ` by the queen on ${name.square(snapshot.attacker as Square)}.`,
      ];
    case 'solution':
      return [
        `Solution ${number(snapshot.solutions)} is found:`,
        ' every row has a queen, and none attacks another.',
      ];
    case 'place':
      if (place.algorithm === 'bitmask')
        return [`A queen goes on ${square},`, ' the first free square that is left to try.'];
      if (place.algorithm === 'fewest')
        return [
          `A queen goes on ${square},`,
          ` in the row with the fewest choices (${reasons.otherSafe}).`,
        ];
      return [`${opening} is safe,`, ' so a queen goes there.'];
    case 'remove':
      if (mode.number === mode.length)
        return [
          'The search is over:',
          ` the last queen is taken back, after ${counted(snapshot.solutions, 'solution')}.`,
        ];
      if (reasons.otherRow === undefined) return [takenBack, ', to look for another solution.'];
      return reasons.otherSafe === 0
        ? [takenBack, `, because she leaves no safe square in ${name.row(reasons.otherRow)}.`]
        : [takenBack, `, because ${name.row(reasons.otherRow)} has nothing left to try.`];
  }
}
