import { MAX_NAMED, whyNoSolution } from '../../core/obstacles.js';
import { clash } from '../../engine/names.js';
import type { Square } from '../../engine/types.js';
import { type Message, message } from '../../locales/words.js';
import type { PlayModel } from './model.js';

/** The one thing that the player most needs to hear. */
export function sentence(model: PlayModel): Message {
  const { slice, advice, clashes, names, tool, isSolved, status } = model;
  const hopeless = () => message('play-hopeless', { reason: whyNoSolution(slice.puzzle, names) });
  if (slice.refusal) return message(`play-refused-${slice.refusal}`);
  if (advice) return advice.kind === 'finish' ? hint(model, advice.lift, advice.add) : hopeless();
  const [attack] = clash(clashes, names);
  if (attack) return attack;
  if (tool) return message(`play-how-${tool}`);
  if (isSolved) return message('play-well-done');
  if (!status.isDeadEnd) return message('play-how');
  return model.isHopeless ? hopeless() : message('play-dead-end');
}

function hint({ slice, names }: PlayModel, lift: Square[], [next = [0, 0]]: Square[]): Message {
  const count = lift.length;
  if (count > MAX_NAMED) return message('play-lift-marked', { count });
  if (count > 0) return message('play-lift', { count, places: names.places(lift) });
  return message('play-hint', {
    hint: slice.hints,
    row: names.row(next[0]),
    square: names.square(next),
  });
}
