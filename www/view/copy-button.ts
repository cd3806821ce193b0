import { html, type TemplateResult } from 'lit';
import { label } from './text.js';

const FEEDBACK_MS = 2000;

/** Copies a block of text, and says for a moment how that went. */
export class CopyButton {
  #label = label.copy;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly onChange: () => void) {}

  /** The button, for the `pre` in the same section. */
  render(): TemplateResult {
    return html`<button type="button" class="link" aria-live="polite"
      @click=${this.#copy}>${this.#label}</button>`;
  }

  readonly #copy = async (event: Event): Promise<void> => {
    const block = (event.target as Element).closest('section')?.querySelector('pre');
    if (!block) return;
    this.#say((await copy(block)) ? label.copied : label.copyRefused);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#say(label.copy), FEEDBACK_MS);
  };

  #say(text: string): void {
    this.#label = text;
    this.onChange();
  }
}

async function copy(block: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(block.textContent ?? '');
    return true;
  } catch {
    // Frames and plain http have no clipboard API, but may still copy a selection.
    getSelection()?.selectAllChildren(block);
    return document.execCommand('copy');
  }
}
