import { NQueensElement } from './element.js';

const TAG = 'n-queens';

export function defineElement(): void {
  // A page may load the script twice, and a server has no `customElements`.
  if (globalThis.customElements && !customElements.get(TAG))
    customElements.define(TAG, NQueensElement);
}
