// Builds the picture of a step, for boards small enough to be drawn square by square.

import { queensOf } from '../../engine/board.js';
import type { Square } from '../../engine/types.js';
import type { LocalFrame, LocalOverlay, Picture } from '../../engine/wasm/types.js';
import { emptyBoard } from '../../store/puzzle.js';

type Score = [square: Square, value: number, isBest: boolean];

function scoresOf({ detail, queens, chosen, next, attacks }: LocalFrame): Score[] {
  const n = queens.length;
  let scores: Score[] = [];
  if (detail.method === 'hill-climbing' && attacks > 0) {
    const isBest = (value: number) =>
      value === detail.least && (next === 'move' || value === attacks);
    scores = detail.scores.map((value, at) => [[Math.floor(at / n), at % n], value, isBest(value)]);
  } else if (detail.method === 'min-conflicts' && detail.choice && chosen) {
    const { conflicts, least } = detail.choice;
    scores = conflicts.map((value, col) => [[chosen[0], col], value, value === least]);
  }
  return scores.filter(([[row, col]]) => queens[row] !== col);
}

/** @param held where a dragged queen would land, in the engine's rows and columns */
export function pictureOf(frame: LocalFrame, held: Square | undefined, isTurned: boolean): Picture {
  const turn = ([row, col]: Square): Square => (isTurned ? [col, row] : [row, col]);
  const { detail, shift, chosen, target, next } = frame;
  const columns = held ? frame.queens.with(held[0], held[1]) : frame.queens;
  const queens = queensOf(columns).map(turn);
  // Hill climbing puts a number on every square, and attack lines would hide too many of them.
  const isClimbing = detail.method === 'hill-climbing';
  const marks: LocalOverlay = {
    joined: isClimbing ? [] : queens,
    scores: scoresOf(frame).map(([square, ...rest]) => [turn(square), ...rest]),
    moved: shift && [turn([shift[0], shift[1]]), turn([shift[0], shift[2]])],
    ...(chosen && target && !isClimbing && { chosen: turn(chosen), target: turn(target) }),
    isRefused: next === 'refusal',
  };
  return {
    board: emptyBoard(columns.length),
    solution: isTurned ? [] : columns,
    local: {
      ...(held ? { joined: queens, chosen: turn(held) } : marks),
      queens: isTurned ? queens : [],
    },
  };
}
