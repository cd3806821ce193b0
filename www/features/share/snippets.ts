// Writes the link and the HTML snippets for a board.

import { writeKeys } from '../../attributes/link-text.js';
import type { Site } from '../../ui/view.js';
import type { SnippetKind } from './spec.js';

const LOCAL_HOSTS = /^(|localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

const SCRIPT = 'nqueens.js';

const escaped = (value: string): string =>
  value.replace(
    /[&"<\n\r]/g,
    (c) => ({ '&': '&amp;', '"': '&quot;', '<': '&lt;' })[c] ?? `&#${c.charCodeAt(0)};`,
  );

export interface SnippetRequest {
  keys: ReadonlyMap<string, string>;
  /** The keys of the board alone, for a `data-board` attribute. */
  board: ReadonlyMap<string, string>;
  panels: string;
  isWide: boolean;
  lang: string;
  title: string;
  /** The text that marks where an author's own words go. */
  placeholder: string;
}

export interface Snippets extends Record<SnippetKind, string> {
  preview: { src: string; width: number; height: number };
  isLocal: boolean;
  /** Whether the site has the script as a file that other pages can load. */
  hasScript: boolean;
}

export function snippetsFor(site: Site, request: SnippetRequest): Snippets {
  const { board, panels, isWide, lang, title, placeholder } = request;
  const keys = new Map(request.keys).set('panels', panels);
  const link = site.addressOf(keys, false);
  if (!panels) keys.delete('panels');
  // A link follows its reader's browser language, but an embed must match the article around it.
  if (lang !== 'en') keys.set('lang', lang);
  const framed = site.addressOf(keys, true);
  const [width, height] = [isWide ? 1100 : 480, isWide || panels ? 700 : 600];
  const frameAttributes = [
    `src="${escaped(`${framed}`)}" width="${width}" height="${height}"`,
    'style="max-width: 100%; border: 0" loading="lazy" allow="clipboard-write; fullscreen"',
    `title="${escaped(title)}"`,
  ];

  const isLocal = !location.protocol.startsWith('http') || LOCAL_HOSTS.test(location.hostname);
  const script = isLocal ? undefined : site.fileAddress(SCRIPT);
  const attributes = [...keys].map(([name, value]) =>
    value ? `${name}="${escaped(value)}"` : name,
  );

  // No key starts a character reference, so `&` needs no escape and the keys stay readable.
  const [data, text] = [writeKeys(board), escaped(placeholder)];

  // Some browsers refuse to frame a URL that differs from the page's only in its hash.
  const preview = new URL(framed);
  preview.searchParams.set('embed', '');
  return {
    link: `${link}`,
    iframe: `<iframe ${frameAttributes.join(' ')}></iframe>`,
    script: [
      `<script src="${escaped(script ?? SCRIPT)}"></script>`,
      `<n-queens ${attributes.join(' ')}></n-queens>`,
    ].join('\n'),
    step: `<section slot="step" data-board="${data}">${text}</section>`,
    prose: `<a href="#queens" data-board="${data}">${text}</a>`,
    preview: { src: `${preview}`, width, height },
    isLocal,
    hasScript: script !== undefined,
  };
}
