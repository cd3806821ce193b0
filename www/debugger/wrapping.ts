// Long lines wrap, so that a marked line is always seen whole.

import type { Extension, Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';

/** The largest hanging indent, in characters. A larger one would leave no room on a phone. */
const MAX_HANG = 20;

/** Indents the continuation of each wrapped line, so that the code's indentation stays readable. */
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
