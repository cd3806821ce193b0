// Writes the link and the HTML snippets for a board.

import { writeKeys } from '../../attributes/link-text.js';
import type { Site } from '../../ui/view.js';
import type { SnippetKind } from './spec.js';

const LOCAL_HOSTS = /^(|localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

const MODULE_SCRIPT = 'nqueens-module.js';
const CLASSIC_SCRIPT = 'nqueens.js';

// In CSS pixels, at the default font size.
const EM = 16;
const SMALL_WIDTH = 400;
const WIDE_FRAME = { width: 1100, height: 700 };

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
  /** The height of a small board's header and controls, in em. */
  controlsHeight: number;
  /** The board as SVG, and the name of the file that it is downloaded as. */
  picture: { svg: string; name: string };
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

const percentEncoded = (character: string): string => `%${character.charCodeAt(0).toString(16)}`;

/** A module needs a server, and CORS headers if it is on another site. The classic script does not. */
function scriptTag(addressOf: (name: string) => string): string {
  const classic = `{src:'${addressOf(CLASSIC_SCRIPT).replaceAll("'", percentEncoded)}'}`;
  const onError = `document.head.append(Object.assign(document.createElement('script'),${classic}))`;
  const src = escaped(addressOf(MODULE_SCRIPT));
  return `<script type="module" src="${src}" onerror="${escaped(onError)}"></script>`;
}

/**
 * The element's content until its script runs: a picture of the board, which takes as much space
 * as the element will. It is on one line, because a blank line would end the HTML in Markdown.
 */
function fallback({ picture, isWide, controlsHeight, title }: SnippetRequest): string {
  const below = `${controlsHeight.toFixed(1)}em`;
  const size = isWide
    ? 'width:100%;max-width:30em;height:100svh'
    : `width:100%;max-width:min(30em,100svh - ${below});height:auto;padding-bottom:${below};box-sizing:content-box`;
  const root = `<svg role="img" aria-label="${escaped(title)}" style="display:block;${size}"`;
  return picture.svg.replace('<svg', root).replace(/>\s+</g, '><').trim();
}

export function snippetsFor(site: Site, request: SnippetRequest): Snippets {
  const { board, panels, isWide, controlsHeight, picture, lang, title, placeholder } = request;
  const keys = new Map(request.keys).set('panels', panels);
  const link = site.addressOf(keys, false);
  if (!panels) keys.delete('panels');
  // A link follows its reader's browser language, but an embed must match the article around it.
  if (lang !== 'en') keys.set('lang', lang);
  // A frame cannot see the colors of the page around it, and most articles are light.
  const framed = site.addressOf(
    keys.has('theme') ? keys : new Map(keys).set('theme', 'light'),
    true,
  );
  const { width, height } = isWide
    ? WIDE_FRAME
    : { width: SMALL_WIDTH, height: SMALL_WIDTH + Math.ceil(controlsHeight) * EM };
  const frameAttributes = [
    `src="${escaped(`${framed}`)}" width="${width}" height="${height}"`,
    'style="max-width: 100%; border: 0" loading="lazy" allow="clipboard-write; fullscreen"',
    `title="${escaped(title)}"`,
  ];

  const isLocal = !location.protocol.startsWith('http') || LOCAL_HOSTS.test(location.hostname);
  const fileAddress = (name: string) => (isLocal ? undefined : site.fileAddress(name));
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
    picture: `[![${title}](${picture.name})](${`${link}`.replace(/[()]/g, percentEncoded)})`,
    script: [
      scriptTag((name) => fileAddress(name) ?? name),
      `<n-queens ${attributes.join(' ')}>${fallback(request)}</n-queens>`,
    ].join('\n'),
    step: `<section slot="step" data-board="${data}">${text}</section>`,
    prose: `<a href="#queens" data-board="${data}">${text}</a>`,
    preview: { src: `${preview}`, width, height },
    isLocal,
    hasScript: fileAddress(MODULE_SCRIPT) !== undefined,
  };
}
