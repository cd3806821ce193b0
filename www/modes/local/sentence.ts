// Describes a step: the state of the board, and what the method does next.

import type { Square } from '../../engine/types.js';
import type { Detail, LocalFrame } from '../../engine/wasm/types.js';
import type { Narration } from '../../features/export/support.js';
import { type Message, message } from '../../locales/words.js';
import type { LocalModel } from './model.js';

type DetailOf<Name extends Detail['method']> = Extract<Detail, { method: Name }>;

/** Beyond these limits, a number would be shown as all zeros or be rounded to 100%. */
const MIN_CHANCE = 0.0001;
const MAX_CHANCE = 0.99;
const MIN_TEMPERATURE = 0.001;
/** Up to this size, even a phone has room for a number on each square. */
const MAX_NUMBERED_SIZE = 12;

export function sentences(model: LocalModel): Message[] {
  const { frame, run, settings, emptyReason } = model;
  if (emptyReason) return [];
  if (!frame) return run?.isIdle ? [message('local-cancelled')] : [];
  const { attacks: h, before, event, next } = frame;
  if (h === 0) return [message('local-solved', { n: settings.n, event })];
  const change = h === before ? 'same' : h < before ? 'down' : 'up';
  const how = event === 'start' || event === 'restart' ? event : change;
  const standing = message('local-standing', { h, before, how });
  if (!next && run?.value?.stop === 'limit') {
    const { limit, n } = settings;
    return [standing, message('local-at-limit', { limit, n, restarts: run.value.last - limit })];
  }
  return [standing, ...describeNextMove(model, frame)];
}

/** A restart is shown but is not a step, so the positions of such a run are called frames. */
export const hasRestarts = ({ run }: LocalModel): boolean => run?.value?.steps !== run?.value?.last;

export const narrate = (model: LocalModel): Narration => ({
  position: message(hasRestarts(model) ? 'local-frame' : 'search-caption', {
    box: model.transport.step,
  }),
  sentences: sentences(model),
});

function describeNextMove(model: LocalModel, frame: LocalFrame): Message[] {
  const { detail, chosen, target, next } = frame;
  const name = (square: Square | undefined) => model.names.square(model.turn(square ?? [0, 0]));
  const line = model.isTurned ? 'column' : 'row';
  const to =
    target && (model.isTurned ? model.names.row(target[1]) : model.names.column(target[1]));
  const move = { queen: name(chosen), to: to ?? '' };
  switch (detail.method) {
    case 'hill-climbing':
      return climbing(detail, frame, line);
    case 'min-conflicts': {
      if (!detail.choice) return [message('local-cycling')];
      const stays = `${chosen}` === `${target}`;
      const { least } = detail.choice;
      return [message(stays ? 'local-stays' : 'local-repairs', { ...move, least, line })];
    }
    case 'annealing': {
      const { rise = 0, temperature = 0, chance = 1 } = detail.proposal ?? {};
      const outcome = rise <= 0 ? 'free' : next === 'move' ? 'taken' : 'refused';
      const numbers = { rise, temperature: temperatureOf(temperature), odds: oddsOf(chance) };
      return [message('local-proposes', { ...move, ...numbers, outcome })];
    }
    case 'genetic':
      return [breeding(detail, model)];
  }
}

function oddsOf(chance: number): Message {
  if (chance < MIN_CHANCE) return message('local-chance-under', { chance: MIN_CHANCE });
  if (chance > MAX_CHANCE) return message('local-chance-over', { chance: MAX_CHANCE });
  return message('local-chance', { chance });
}

const temperatureOf = (temperature: number): Message =>
  temperature > 0 && temperature < MIN_TEMPERATURE
    ? message('local-temperature-under', { temperature: MIN_TEMPERATURE })
    : message('local-temperature', { temperature });

function climbing(
  { least, ties, scores }: DetailOf<'hill-climbing'>,
  { queens, attacks, next, event }: LocalFrame,
  line: string,
): Message[] {
  if (least < attacks) {
    const isKeyNeeded =
      event === 'start' && scores.length > 0 && queens.length <= MAX_NUMBERED_SIZE;
    const best = message('local-best', { least, ties });
    return isKeyNeeded ? [message('local-scores', { line }), best] : [best];
  }
  if (next === 'move') return [message('local-sideways', { ties })];
  const stuck = message(least === attacks ? 'local-plateau' : 'local-minimum');
  return [stuck, message(next ? 'local-restarts' : 'local-stuck')];
}

function breeding({ fittest, breeding, perfect }: DetailOf<'genetic'>, model: LocalModel): Message {
  const fitness = fittest[0]?.fitness ?? 0;
  const { population } = model.settings;
  if (!breeding) return message('local-first-generation', { population, fitness, perfect });
  const { parents, cut, mutated } = breeding;
  const lineName = (line: number) =>
    model.isTurned ? model.names.column(line) : model.names.row(line);
  return message(mutated === undefined ? 'local-child' : 'local-mutant', {
    fitness,
    first: parents[0].fitness,
    second: parents[1].fitness,
    cut: lineName(cut),
    mutated: lineName(mutated ?? 0),
  });
}
