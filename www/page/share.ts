// A link and the snippets for what the page's element shows.

import { writeKeys } from '../core/link-text.js';
import type { Sharer } from '../ui/view.js';
import { addressWith } from './link.js';

const LOCAL_HOSTS = /^(|localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;
const SCRIPT = 'nqueens.js';

const escaped = (value: string): string =>
  value.replace(
    /[&"<\n\r]/g,
    (c) => ({ '&': '&amp;', '"': '&quot;', '<': '&lt;' })[c] ?? `&#${c.charCodeAt(0)};`,
  );

export const sharerFor =
  (keyNames: string[]): Sharer =>
  ({ keys: shown, board, panels, isWide, lang, title, placeholder }) => {
    const keys = new Map(shown).set('panels', panels);
    const link = addressWith(keys, keyNames, false);
    if (!panels) keys.delete('panels');
    // A link follows its reader's browser, and an embed the article around it.
    if (lang !== 'en') keys.set('lang', lang);
    const framed = addressWith(keys, keyNames, true);
    const [width, height] = [isWide ? 1100 : 480, isWide || panels ? 700 : 600];

    const isLocal = !location.protocol.startsWith('http') || LOCAL_HOSTS.test(location.hostname);
    const source = [...document.scripts].find(({ src }) => src.endsWith(`/${SCRIPT}`))?.src;
    const script = isLocal ? undefined : source;
    const attributes = [...keys].map(([name, value]) =>
      value ? `${name}="${escaped(value)}"` : name,
    );

    // No key starts a character reference, so `&` needs no escape and the keys stay readable.
    const [data, text] = [writeKeys(board), escaped(placeholder)];

    // Some browsers refuse to frame an address that differs from the page's only in its hash.
    const preview = new URL(framed);
    preview.searchParams.set('embed', '');
    return {
      link: `${link}`,
      iframe: `<iframe src="${escaped(`${framed}`)}" width="${width}" height="${height}" style="max-width: 100%; border: 0" loading="lazy" allow="clipboard-write; fullscreen" title="${escaped(title)}"></iframe>`,
      script: `<script src="${escaped(script ?? SCRIPT)}"></script>\n<n-queens ${attributes.join(' ')}></n-queens>`,
      step: `<section slot="step" data-board="${data}">${text}</section>`,
      prose: `<a href="#queens" data-board="${data}">${text}</a>`,
      preview: { src: `${preview}`, width, height },
      isLocal,
      hasScript: script !== undefined,
    };
  };
