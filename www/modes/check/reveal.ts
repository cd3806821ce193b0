// Links that select a part of the text, and bring it into view.

import type { TemplateResult } from 'lit';
import type { Answer } from '../../engine/reader/answer.js';
import { button } from '../../ui/controls/buttons.js';
import type { View } from '../../ui/view.js';
import { excerptOf, normalised } from './excerpt.js';
import { widened } from './mirror.js';
import type { CheckModel } from './model.js';
import { edit } from './spec.js';

interface Part {
  start: number;
  end: number;
}

/** @param line counts from 1 */
function partOfLine(text: string, line: number): Part {
  const ends = /\r\n?|\n|$/g;
  let [start, end] = [0, ends.exec(text)];
  for (let at = 1; at < line && end?.[0]; at++) [start, end] = [ends.lastIndex, ends.exec(text)];
  return { start, end: end?.index ?? start };
}

/** Returns a character's bounding box in the mirror, because a text area cannot report it. */
function boxOfCharacter(mirror: Element, offset: number): DOMRect | undefined {
  const texts = document.createTreeWalker(mirror, NodeFilter.SHOW_TEXT);
  for (let left = offset; texts.nextNode(); left -= (texts.currentNode as Text).length) {
    if (left >= (texts.currentNode as Text).length) continue;
    const range = new Range();
    range.setStart(texts.currentNode, left);
    range.setEnd(texts.currentNode, left + 1);
    return range.getBoundingClientRect();
  }
}

async function reveal(view: View<CheckModel>, { start, end }: Part): Promise<void> {
  view.act(edit({ card: 'box', excerptStart: start }));
  await view.host.updateComplete;
  const { slice } = view.model;
  const [from] = excerptOf(slice);
  const inBox = (offset: number) => normalised(slice.text.slice(from, offset)).length;
  const editor = view.host.renderRoot.querySelector('.editor');
  const [box, mirror] = [editor?.querySelector('textarea'), editor?.querySelector('.mirror')];
  if (!editor || !box || !mirror) return;
  box.focus({ preventScroll: true });
  box.setSelectionRange(inBox(start), inBox(end));
  const top = boxOfCharacter(mirror, inBox(start))?.top ?? 0;
  editor.scrollTop += top - editor.getBoundingClientRect().top - editor.clientHeight / 4;
  editor.scrollIntoView({ block: 'nearest' });
}

export function lineLink(view: View<CheckModel>, line: number): TemplateResult {
  const show = () => reveal(view, partOfLine(view.model.slice.text, line));
  return button(view.say('check-show-line', { line }), show, true, 'link');
}

/**
 * Links to a board in the text. If it shares its line with another, the label includes its number.
 */
export function boardLink(view: View<CheckModel>, answer: Answer, index: number): TemplateResult {
  const passage = answer.passage(index);
  const { line } = passage;
  const isShared = [index - 1, index + 1].some(
    (other) => other >= 0 && other < answer.summary.boards && answer.passage(other).line === line,
  );
  const name = isShared
    ? view.say('check-show-board', { line, number: index + 1 })
    : view.say('check-show-line', { line });
  return button(name, () => reveal(view, widened(view.model.slice.text, passage)), true, 'link');
}
