import type { Square } from '../../engine/types.js';
import type { Advice, DeadEnd, Picture } from '../../engine/wasm/types.js';
import { wholeRow, without } from '../../store/squares.js';
import { LAST_HINT, withHeld } from './moves.js';
import { crossesOf, type PlaySlice } from './spec.js';

interface Findings {
  advice?: Advice;
  deadEnd?: DeadEnd;
  heat?: number[];
  isSolved: boolean;
  isWon: boolean;
}

export function pictureOf(slice: PlaySlice, findings: Findings): Picture {
  const { puzzle, held, hints, hintStep, show } = slice;
  const { advice, deadEnd, heat, isSolved, isWon } = findings;
  const { lift = [], add = [] } = !held && advice?.kind === 'finish' ? advice : {};
  const next = lift.length === 0 && hintStep > 1 ? add.slice(0, 1) : [];
  const placed = withHeld(slice);
  const tried = deadEnd?.kind === 'choice' ? deadEnd.squares : deadEnd?.forced;
  // The explanation of a dead end depends on the attacked squares, so shade them.
  const isShaded = (show.includes('attacks') || deadEnd !== undefined) && hints !== 'off';
  return {
    board: puzzle,
    trial: held ? [held.from] : (tried ?? []),
    heat: heat ?? [],
    position: {
      placed,
      crosses: isSolved ? [] : without(crossesOf(slice), placed),
      hinted: hintStep === LAST_HINT ? next : next.flatMap(([row]) => wholeRow(puzzle.n, row)),
      toLift: lift,
      deadLine: deadEnd && !held ? endsOf(deadEnd, puzzle.n - 1) : undefined,
      shadesAttacks: isShaded && !heat && !isWon,
      hidesAttacks: hints === 'off',
      isWon,
    },
  };
}

function endsOf(deadEnd: DeadEnd, last: number): [Square, Square] {
  const at = (end: number): Square =>
    deadEnd.kind === 'column' ? [end, deadEnd.col] : [deadEnd.row, end];
  return [at(0), at(last)];
}
