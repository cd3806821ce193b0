// The editor's theme. It uses the element's colors, so it follows the light and dark themes.

import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: 'var(--keyword)' },
  { tag: tags.string, color: 'var(--string)' },
  { tag: tags.comment, color: 'var(--muted)' },
]);

const layout = EditorView.theme({
  '&': { position: 'absolute !important', inset: 0, fontSize: '0.8125em' },
  // Under the board, the editor grows with the program, and the page scrolls instead.
  '.flowing &': { position: 'relative !important' },
  '.flowing & .cm-scroller': { overflow: 'visible' },
  '.flowing & .cm-content': { minHeight: '14em' },
  // A phone zooms in on smaller text when it gets the focus.
  '@media (pointer: coarse)': { '&.cm-focused': { fontSize: 'max(16px, 0.8125em)' } },
  '&.cm-focused': { outline: '2px solid var(--accent)', borderRadius: '0.3em' },
  '.cm-scroller': {
    font: '1em / 1.42 var(--mono)',
    fontVariantLigatures: 'none',
    scrollbarWidth: 'thin',
  },
  '.cm-content': { caretColor: 'var(--text) !important', outline: 'none' },
  '.cm-gutters': { border: '0 !important', background: 'var(--card)', color: 'var(--muted)' },
  '.cm-line': {
    paddingInline: 'calc(0.5em + var(--hang, 0ch)) 0.5em',
    textIndent: 'calc(-1 * var(--hang, 0ch))',
    borderInlineStart: '3px solid #0000',
  },
  '.cm-placeholder': { textIndent: 0, color: 'var(--muted)' },
  '.cm-current': { borderColor: 'var(--accent)', background: 'var(--accent-wash)' },
  '.cm-blamed': { borderInlineStart: '3px dotted var(--alert)', background: 'var(--alert-wash)' },
  '.cm-blamed.cm-current': { borderInlineStartStyle: 'solid' },
});

export const THEME: Extension = [layout, syntaxHighlighting(colours)];
