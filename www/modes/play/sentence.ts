import { clash, type Names } from '../../engine/names.js';
import type { Square } from '../../engine/types.js';
import type { DeadEnd } from '../../engine/wasm/types.js';
import { type Message, message } from '../../locales/words.js';
import { MAX_NAMED, whyNoSolution } from '../../store/obstacles.js';
import type { PlayModel } from './model.js';

/** Returns the single most important message for the player. */
export function sentence(model: PlayModel): Message {
  const { slice, advice, clashes, names, tool, isSolved, isWon, status, queens } = model;
  if (slice.refusal) return message(`play-refused-${slice.refusal}`);
  if (advice)
    return advice.kind === 'finish' ? hint(model, advice.lift, advice.add) : hopeless(model);
  const [attack] = clash(clashes, names);
  if (attack && slice.hints !== 'off') return attack;
  if (tool) return message(`play-how-${tool}`);
  if (isSolved) return message(isWon ? 'play-won' : 'play-well-done');
  if (slice.isPencilling) return message('play-how-pencil');
  if (queens.length >= slice.puzzle.n && !status) return message('play-not-solved');
  const clues = slice.placed.length === 0 && model.level?.recipe?.clues;
  if (clues) return message(`play-start-${clues}`);
  if (!status?.isDeadEnd) return message('play-how');
  return model.isHopeless ? hopeless(model) : message('play-dead-end');
}

function hint(model: PlayModel, lift: Square[], [next = [0, 0]]: Square[]): Message {
  const { slice, names, deadEnd } = model;
  const count = lift.length;
  if (model.queens.length === 0 && slice.hintStep === 1) return message('play-hint-start');
  if (count === 0)
    return message('play-hint', {
      hint: slice.hintStep,
      row: names.row(next[0]),
      square: names.square(next),
    });
  const second =
    count > MAX_NAMED
      ? message('play-lift-marked', { count })
      : message('play-lift', { count, places: names.places(lift) });
  return deadEnd ? message('two-sentences', { first: reason(deadEnd, names), second }) : second;
}

function reason(deadEnd: DeadEnd, names: Names): Message {
  if (deadEnd.kind === 'choice')
    return message('play-why-choice', {
      row: names.row(deadEnd.row),
      count: deadEnd.squares.length,
    });
  const line = deadEnd.kind === 'row' ? names.row(deadEnd.row) : names.column(deadEnd.col);
  return message('play-why-closed', { line, forced: deadEnd.forced.length });
}

export const hopeless = ({ slice, names }: PlayModel): Message =>
  message('play-hopeless', { reason: whyNoSolution(slice.puzzle, names) });
