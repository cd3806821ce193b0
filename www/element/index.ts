import { NQueensElement } from './element.js';

const TAG = 'n-queens';

declare global {
  interface HTMLElementTagNameMap {
    'n-queens': NQueensElement;
  }
}

// A page may load the script twice, and a server has no registry.
if (globalThis.customElements && !customElements.get(TAG)) {
  customElements.define(TAG, NQueensElement);
}

export type { NQueensElement };
