// The buttons that a filmstrip and a tree share.

import { html, type TemplateResult } from 'lit';
import { button } from '../../ui/controls/buttons.js';
import { download } from '../../ui/controls/files.js';
import type { View } from '../../ui/view.js';
import type { VectorFormat } from './figures/drawing.js';

const EXTENSIONS: Record<VectorFormat, string> = { svg: 'svg', latex: 'tex' };

/** @param write undefined while there is nothing to download */
export function vectorDownloads(
  { say }: View,
  name: string,
  write: ((format: VectorFormat) => string) | undefined,
): TemplateResult {
  const offer = (format: VectorFormat, style?: string) => {
    const save = () => write && download(`${name}.${EXTENSIONS[format]}`, [write(format)]);
    return button(say(`figure-download-${format}`), save, write !== undefined, style);
  };
  return html`<div class="tools">${offer('svg', 'primary')}${offer('latex')}</div>`;
}
