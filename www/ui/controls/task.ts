import { html, type TemplateResult } from 'lit';
import { hasPanel, sliceOf } from '../../store/state.js';
import type { Template, View } from '../view.js';

const task = ({ state, say }: View): TemplateResult =>
  html`<p class="task">${say('task', { n: sliceOf(state).puzzle.n })}</p>`;

/** Returns a one-sentence statement of the puzzle, for use as a mode's `lead`. */
export const taskLead = ({ state }: View): Template | undefined =>
  hasPanel(state, 'about') ? task : undefined;
