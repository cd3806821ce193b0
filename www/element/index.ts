import { defineElement } from './define.js';
import type { NQueensElement } from './element.js';
import type { Properties } from './properties.js';

/** A number may be written as an attribute's text, as in `n="8"`. */
type JsxProperties = {
  [Name in keyof Properties]?: Properties[Name] | `${Properties[Name]}`;
} & Record<string, unknown>;

declare global {
  interface HTMLElementTagNameMap {
    'n-queens': NQueensElement;
  }

  // Merges with React's types if they are installed, but does not depend on them.
  namespace React.JSX {
    interface IntrinsicElements {
      'n-queens': JsxProperties;
    }
  }
}

defineElement();

export type { Diagnosis, Result } from '../engine/types.js';
export type { NQueensElement };
