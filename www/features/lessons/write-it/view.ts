// The code that the write-it lesson shows: the unfinished program, what it did, and the final one.

import LISTINGS from 'listings:lessons';
import { html, nothing, type TemplateResult } from 'lit';
import { writeKeys } from '../../../attributes/link-text.js';
import { handOver } from '../../../store/actions.js';
import { stateField } from '../../../store/fields.js';
import { button, tabs } from '../../../ui/controls/buttons.js';
import { copyButton } from '../../../ui/controls/copy-button.js';
import { codeLine, plainText } from '../../../ui/controls/listing.js';
import type { Optional, View } from '../../../ui/view.js';
import { openLesson, showBoard } from '../steps.js';
import { hasEnded, play } from './playback.js';
import { GAPS, type Gap, isLater, RIGHT, type Run } from './program.js';

const LANGUAGES = ['python', 'java', 'cpp', 'javascript'] as const;

const chosen = stateField<{ language: (typeof LANGUAGES)[number] }>('lessonCode', {
  language: 'python',
});

const listingOf = (name: string): ListingLine[] => LISTINGS[name] ?? [];

/** Returns the gap whose right choice is this line of the Python program. */
export const gapOf = (line: ListingLine): Gap | undefined =>
  (Object.keys(GAPS) as Gap[]).find(
    (gap) => GAPS[gap][RIGHT[gap]]?.python === plainText(line).replace(/#.*/, '').trim(),
  );

const block = (lines: unknown): TemplateResult =>
  html`<div class="code"><pre translate="no"><code>${lines}</code></pre></div>`;

const plainLine = ({ tokens }: ListingLine): TemplateResult =>
  html`<span class="line">${codeLine(tokens)}</span>`;

/** Returns the function that contains the gap, without the lines that the learner adds later. */
export function excerptOf(gap: Gap): ListingLine[] {
  const lines = listingOf('solution python');
  const at = lines.findIndex((line) => gapOf(line) === gap);
  const isBlank = (line: ListingLine) => plainText(line).trim() === '';
  const start = gap === 'board' ? at : lines.slice(0, at).findLastIndex(isBlank) + 1;
  const end = gap === 'board' ? at + 1 : at + lines.slice(at).findIndex(isBlank);
  const indent = plainText(lines[start]).search(/\S/);
  return lines
    .slice(start, end)
    .filter((line) => !isLater(gapOf(line) ?? gap, gap))
    .map(({ tokens: [first = '', ...rest] }) => ({ tokens: [`${first}`.slice(indent), ...rest] }));
}

export function unfinishedProgram(gap: Gap, choice: number | undefined): TemplateResult {
  const line = (each: ListingLine) => {
    if (gapOf(each) !== gap) return plainLine(each);
    const indent = ' '.repeat(plainText(each).search(/\S/));
    const text = GAPS[gap][choice ?? -1]?.python ?? '???';
    return html`<span class="line" aria-current="true">${codeLine([`${indent}${text}\n`])}</span>`;
  };
  return block(excerptOf(gap).map(line));
}

/** What the run has produced, once it has been played to its end. */
export function runOutcome(view: View, gap: Gap, run: Run): TemplateResult {
  const { say } = view;
  if (!hasEnded(view.state, run)) return html`<p class="outcome">${say('lesson-running')}</p>`;
  const boards = run.solutions.map((rows) => html`<pre translate="no">${rows.join('\n')}</pre>`);
  const summary = (): Optional | string => {
    if (run.error) return say('lesson-run-error', { error: run.error });
    if (gap === 'save') return html`${say('lesson-run-saved')}${boards}`;
    return isLater('explore', gap) ? nothing : say('lesson-run-boards', { count: run.fullBoards });
  };
  return html`<div class="outcome">
    ${summary()} ${button(say('lesson-run-again'), () => view.act(play(run)), true, 'link')}
  </div>`;
}

export function finalProgram(view: View, name: string): TemplateResult {
  const { codec, state, modes, say } = view;
  const { language } = chosen.get(state);
  const lines = listingOf(`${name} ${language}`);
  const program = lines.map(plainText).join('');
  const openEditor = () => {
    const editor = { mode: 'debug', code: language, problem: 'leetcode-51', program };
    // An embed has no way back into a closed lesson, so there the editor replaces the step's board.
    if (!view.site) return view.act(showBoard(codec, `n=4&${writeKeys(Object.entries(editor))}`));
    const what = { program, sourceKind: () => language };
    view.act(
      openLesson(codec),
      (closed) => handOver(closed, modes, 'debug', what)?.(closed, modes) ?? closed,
    );
  };
  const languages = tabs(
    say('code-languages'),
    LANGUAGES,
    (each) => say(`code-${each}`),
    language,
    (each) => view.dispatch(chosen.edit({ language: each })),
  );
  return html`${languages}
    <div class="tools">
      ${copyButton(view, program, 'plain')}${button(say('lesson-open-editor'), openEditor)}
    </div>
    ${block(lines.map(plainLine))}`;
}
