// Long lines wrap, so that a marked line is always seen whole.

import type { Extension, Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';

/** In characters. Deeper lines would have no room left on a phone. */
const MAX_HANG = 20;

/** What wraps hangs under its own line's start, so that the indentation can still be read. */
function hangingIndents(doc: Text): DecorationSet {
  const ranges = Array.from({ length: doc.lines }, (_, at) => {
    const { text, from } = doc.line(at + 1);
    // A hanging indent would shift the tab stops.
    const hang = text.startsWith('\t') ? 0 : Math.min(text.search(/[^ ]|$/) + 2, MAX_HANG);
    return Decoration.line({ attributes: { style: `--hang: ${hang}ch` } }).range(from);
  });
  return Decoration.set(ranges);
}

export const WRAPPING: Extension = [
  EditorView.lineWrapping,
  EditorView.decorations.compute(['doc'], ({ doc }) => hangingIndents(doc)),
];
