import { traitsOf } from '../../engine/algorithms.js';
import type { Names } from '../../engine/names.js';
import type { Square } from '../../engine/types.js';
import type { Exclusion } from '../../engine/wasm/types.js';
import type { Narration } from '../../features/export/support.js';
import { type Message, message } from '../../locales/words.js';
import { whyNoSolution } from '../../store/obstacles.js';
import { isEmptyBoard } from '../../store/puzzle.js';
import { lineSentence } from './line-sentence.js';
import type { SearchModel } from './model.js';

/** Why no queen can go on a square. */
export function whyExcluded(names: Names, square: Square, exclusion: Exclusion): Message {
  const about = { labels: names.labels, square: names.square(square) };
  if (exclusion.kind === 'blocked') return message('exclusion-blocked', about);
  if (exclusion.kind === 'row')
    return message('exclusion-row', { ...about, row: names.row(exclusion.row) });
  return message(`exclusion-${exclusion.kind}`, {
    ...about,
    attacker: names.square(exclusion.queen),
  });
}

const joined = (first: Message, second: Message | undefined): Message =>
  second ? message('two-sentences', { first, second }) : first;

/** Describes what happened in the current step or line, and why. */
export const sentence = (model: SearchModel): Message =>
  model.walk?.index ? lineSentence(model) : stepSentence(model);

export const narrate = (model: SearchModel): Narration => ({
  position: message('search-caption', { box: model.transport.step }),
  sentences: [sentence(model)],
});

function stepSentence(model: SearchModel): Message {
  const { snapshot, reasons, point, transport, names, walk } = model;
  const at = snapshot.square ?? [0, 0];
  const square = names.square(at);
  const { by, labels } = names;
  const [count, choices] = [snapshot.solutions, reasons.safeBefore];
  // In line-by-line mode, the end is announced by the last line of the last step instead.
  const isOver = transport.step === transport.end && !walk;
  // With pins or blocks, the last step need not be a removal.
  const ending = isOver ? message('search-ends', { count }) : undefined;
  switch (snapshot.event) {
    case 'start':
      return reasons.canStart
        ? joined(opening(model), ending)
        : message('search-cannot-start', { reason: whyNoSolution(point.board, names) });
    case 'reject':
      return joined(whyExcluded(names, at, reasons.rejection ?? { kind: 'blocked' }), ending);
    case 'solution':
      return message('search-solution', { count, by });
    case 'place': {
      const about = { labels, by, square, choices };
      return joined(message(`algorithm-${point.algorithm}-place`, about), strikes(model));
    }
    case 'return':
      return isOver
        ? message('search-return-first', { row: names.row(at[0]) })
        : message('search-return', { row: names.row(at[0]), square });
    case 'remove': {
      if (isOver) return message('search-over', { count });
      if (reasons.rowBefore === undefined)
        return message('search-remove-after-solution', { square });
      const row = names.row(reasons.rowBefore);
      if (choices > 0) return message('search-remove-exhausted', { square, row });
      if (traitsOf(point.algorithm).saving === 'fewer')
        return message('search-remove-empty', { square, row });
      if (!reasons.wasRuledOut) return message('search-remove', { square, row });
      const { pinned, blocked } = point.board;
      return message('search-remove-given', {
        square,
        row,
        pins: pinned.length,
        blocks: blocked.length,
      });
    }
  }
}

function opening({ point: { board }, reasons, names }: SearchModel): Message {
  const { by } = names;
  if (reasons.rowBefore === undefined) return message('search-start-full', { by });
  const row = names.row(reasons.rowBefore);
  if (reasons.struckByRows > 0)
    return joined(
      message('search-start-propagated', { count: reasons.struckByRows }),
      message(reasons.emptyRow === undefined ? 'search-starts-in' : 'search-runs-empty', { row }),
    );
  return isEmptyBoard(board)
    ? message('search-start', { row, by })
    : message('search-start-given', {
        by,
        row,
        pins: board.pinned.length,
        blocks: board.blocked.length,
      });
}

function strikes({ reasons, names, walk }: SearchModel): Message | undefined {
  const { struckByQueen: count, struckByRows: more, emptyRow } = reasons;
  if (walk) return undefined;
  const empty =
    emptyRow === undefined ? undefined : message('search-runs-empty', { row: names.row(emptyRow) });
  if (count + more === 0) return empty;
  return joined(
    message(more > 0 ? 'search-strikes-more' : 'search-strikes', { count, more }),
    empty,
  );
}
