// Chooses the style sheets for the parts that are on screen.

import type { Lazy } from '../../engine/lazy.js';
import { isSameKey } from '../../engine/shared-jobs.js';
import thumbnail from '../board/thumbnail.css';
import controls from '../controls/controls.css';
import progress from '../controls/progress.css';
import transport from '../controls/transport.css';
import type { FeatureCode, View } from '../view.js';
import base from './base.css';
import deck from './deck.css';
import dialog from './dialog.css';
import header from './header.css';
import layout from './layout.css';
import media from './media.css';
import options from './options.css';
import panels from './panels.css';

const CONTROLS = [controls, transport, progress, thumbnail];
const SHELL = [base, ...CONTROLS, header, options, panels, deck, layout].join('');

/** A constructed style sheet can only be used in the document that made it. */
const sheetsByDocument = new WeakMap<Document, Map<string, CSSStyleSheet>>();

function sheetFor(document: Document, text: string): CSSStyleSheet {
  const sheets = sheetsByDocument.get(document) ?? new Map<string, CSSStyleSheet>();
  sheetsByDocument.set(document, sheets);
  if (!sheets.has(text)) {
    const sheet = new (document.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(text);
    sheets.set(text, sheet);
  }
  return sheets.get(text) as CSSStyleSheet;
}

/** Later sheets win: the mode overrides the shell, and touch and print rules override both. */
export function adoptStyles(root: ShadowRoot, view: View | undefined): void {
  const adopted = root.adoptedStyleSheets;
  // Constructed style sheets are missing in jsdom, and in a document without a window.
  if (!adopted || !root.ownerDocument.defaultView) return;
  const stylesOf = (code: Lazy<FeatureCode> | undefined) => code?.value?.styles ?? [];
  const texts = new Set([
    SHELL,
    ...stylesOf(view?.guide?.code),
    ...(view?.mode.styles ?? []),
    dialog,
    ...stylesOf(view?.features[view.state.dialog ?? '']?.code),
    media,
  ]);
  const own = [...texts].map((text) => sheetFor(root.ownerDocument, text));
  // Keep the sheets that others have adopted, such as the code editor's.
  const cached = new Set(sheetsByDocument.get(root.ownerDocument)?.values());
  const sheets = [...[...adopted].filter((sheet) => !cached.has(sheet)), ...own];
  if (!isSameKey(sheets, adopted)) root.adoptedStyleSheets = sheets;
}
