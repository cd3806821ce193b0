import { html, type TemplateResult } from 'lit';
import { type Message, message } from '../../locales/words.js';
import { set } from '../../store/actions.js';
import type { View } from '../view.js';
import { pngOf } from './files.js';

const FEEDBACK_MS = 2000;

/**
 * A button that copies its section's `pre`, or else its canvas, and briefly shows the result.
 * @param content identifies what would be copied, so that "Copied" is never stale
 */
export function copyButton(
  view: View,
  content: string,
  style = 'link',
  enabled = true,
  name: Message = message('copy'),
): TemplateResult {
  const copy = async ({ target }: Event) => {
    const section = (target as Element).closest('section');
    const [block, canvas] = [section?.querySelector('pre'), section?.querySelector('canvas')];
    const outcome = block ? await copyText(block) : canvas && (await copyPicture(canvas));
    if (!outcome) return;
    const copied = { content, outcome };
    view.dispatch(set({ copied }));
    const expire = () => view.state.copied === copied && view.dispatch(set({ copied: undefined }));
    setTimeout(expire, FEEDBACK_MS);
  };
  const { copied } = view.state;
  const label = view.say(...(copied?.content === content ? copied.outcome : name));
  return html`<button type="button" class=${style} aria-live="polite" aria-disabled=${!enabled}
    @click=${enabled ? copy : undefined}>${label}</button>`;
}

async function copyText(block: HTMLElement): Promise<Message> {
  try {
    await navigator.clipboard.writeText(block.textContent ?? '');
    return message('copy-done');
  } catch {
    // Frames and plain http have no clipboard API, but may still copy a selection.
    getSelection()?.selectAllChildren(block);
    return message(document.execCommand('copy') ? 'copy-done' : 'copy-text-refused');
  }
}

async function copyPicture(canvas: HTMLCanvasElement): Promise<Message> {
  try {
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': pngOf(canvas) })]);
    return message('copy-done');
  } catch {
    return message('copy-picture-refused');
  }
}
