import { type Message, message } from '../../locales/words.js';
import type { SearchModel } from './model.js';

/** What happened in the step on show, and why. */
export function sentence({ snapshot, reasons, point, transport, names }: SearchModel): Message {
  const { labels } = names;
  const square = names.square(snapshot.square ?? [0, 0]);
  const [count, choices] = [snapshot.solutions, reasons.safeBefore];
  switch (snapshot.event) {
    case 'start':
      return message('search-start', { row: names.row(0) });
    case 'reject':
      return message('search-reject', {
        labels,
        square,
        attacker: names.square(snapshot.attacker ?? [0, 0]),
      });
    case 'solution':
      return message('search-solution', { count });
    case 'place':
      return message('search-place', { labels, square, choices, algorithm: point.algorithm });
    case 'remove':
      if (transport.step === transport.end) return message('search-over', { count });
      return reasons.rowBefore === undefined
        ? message('search-remove-after-solution', { square })
        : message('search-remove', { square, choices, row: names.row(reasons.rowBefore) });
  }
}
