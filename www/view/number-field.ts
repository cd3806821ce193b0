import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { clamp } from '../modes/numbers.js';
import * as text from './text.js';

interface FieldSpec {
  name: string;
  /** What the field takes, for the message about anything else. */
  allowed: string;
  read(typed: string): number | undefined;
  /** Returns false if the number cannot be used, which keeps the typed text in the field. */
  commit(value: number): boolean;
  onFocus?(): void;
  onChange(): void;
}

/** A box for a whole number. What is typed stays as it is until it has been accepted. */
export class NumberField {
  error?: string;
  #draft?: string;
  #isRefused = false;

  constructor(private readonly spec: FieldSpec) {}

  reset(): void {
    this.#draft = this.error = undefined;
    this.#isRefused = false;
  }

  render(value: number | undefined): TemplateResult {
    const shown = this.#draft ?? (value === undefined ? '' : text.number(value));
    // Not type="number": that would refuse "1,000" and hide bad text from the message.
    return html`<input class="number" inputmode="numeric" enterkeyhint="go" autocomplete="off"
      aria-label=${this.spec.name} aria-invalid=${this.#isRefused}
      size=${clamp(shown.length, 2, 21)} .value=${live(shown)}
      @focus=${this.#onFocus} @input=${this.#onInput} @keydown=${this.#onKey}
      @change=${this.#commit}>`;
  }

  readonly #onFocus = (event: Event): void => {
    (event.target as HTMLInputElement).select();
    this.spec.onFocus?.();
  };

  readonly #onInput = (event: Event): void => {
    this.#draft = (event.target as HTMLInputElement).value;
    this.spec.onChange();
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const nudge = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const value = this.spec.read((event.target as HTMLInputElement).value);
    if (event.key === 'Enter') {
      this.#commit();
    } else if (event.key === 'Escape') {
      this.reset();
    } else if (nudge && value !== undefined && this.spec.read(`${value + nudge}`) !== undefined) {
      event.preventDefault();
      this.#draft = `${value + nudge}`;
      this.#commit();
    }
    this.spec.onChange();
  };

  readonly #commit = (): void => {
    const typed = this.#draft;
    if (typed === undefined) return;
    const { name, allowed, read, commit, onChange } = this.spec;
    const value = read(typed);
    this.reset();
    if (value === undefined) this.error = text.mustBe(name, allowed, typed);
    if (value === undefined || !commit(value)) {
      this.#draft = typed;
      this.#isRefused = true;
    }
    onChange();
  };
}
