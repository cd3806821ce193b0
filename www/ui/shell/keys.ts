import { set } from '../../store/actions.js';
import type { Action, Navigation } from '../../store/mode.js';
import { onCursorKey } from '../board/grid.js';
import { playOrPause } from '../controls/transport.js';
import type { View } from '../view.js';

/** Returns what a presentation clicker, `next()` and `previous()` move through. */
export const navigationOf = ({ guide, model }: View): Navigation =>
  guide?.navigation ?? model.navigation;

const previous = ({ model: { navigation } }: View): Action => navigation.move(-1);
const next = ({ model: { navigation } }: View): Action => navigation.move(1);

const ACTIONS: Record<string, (view: View) => Action> = {
  ArrowLeft: previous,
  ArrowUp: previous,
  ArrowRight: next,
  ArrowDown: next,
  Home: ({ model: { navigation } }) => navigation.toFirst,
  End: ({ model: { navigation } }) => navigation.toLast,
  ' ': playOrPause,
  '?': () => set({ dialog: 'keys' }),
};

/** In a lesson, these keys move between its steps. The other keys still control the board. */
const GUIDE_MOVES: Record<string, number> = {
  ArrowLeft: -1,
  PageUp: -1,
  ArrowRight: 1,
  PageDown: 1,
};

function actionFor(view: View, key: string, target: Element): Action | undefined {
  const by = GUIDE_MOVES[key];
  const isForBoard = key.startsWith('Arrow') && target.closest('.transport');
  return by && !isForBoard ? navigationOf(view).move(by) : ACTIONS[key]?.(view);
}

const TEXT_BOXES = 'textarea, [contenteditable]';

/** The keys that each kind of control handles itself. Most leave Page Up and Page Down to us. */
const OWN_KEYS: [selector: string, keys: RegExp][] = [
  [`${TEXT_BOXES}, dialog, dialog *, [slot=step] input`, /./],
  ['[slot=step] :is(a, summary)', /^( |Enter)$/],
  ['input.number', /^(?!Page|Tab)/],
  ['input[type=range], pre', /^Arrow(Up|Down)$/],
  ['select', /^(Arrow(Up|Down)|.)$/],
  // Space has no effect on a tab that is already selected, so it starts playback instead.
  ['button:not(.tabs [aria-pressed=true])', /^( |Enter)$/],
];

/** Whether ↑ or ↓ is needed to scroll a focused card, or a page that is taller than its window. */
function scrolls(view: View, target: Element, key: string): boolean {
  if (key !== 'ArrowUp' && key !== 'ArrowDown') return false;
  const overflows = ({ scrollHeight, clientHeight }: Element) => scrollHeight > clientHeight + 1;
  if (target.matches('.side [tabindex]') && overflows(target)) return true;
  const choosesSquares =
    view.mode.arrowsChooseSquares?.(view.model) || target.matches('[role=grid]');
  return view.isPage && !choosesSquares && overflows(document.documentElement);
}

/** Handles a paste outside any text field. */
export function onPaste(view: View, event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text');
  const isInBox = (event.composedPath()[0] as Element).closest?.(`input, ${TEXT_BOXES}`);
  if (!text || isInBox || event.defaultPrevented || view.state.dialog || !view.mode.onPaste) return;
  event.preventDefault();
  view.mode.onPaste(view, text);
}

/** Handles a key press inside the element, and stops it from reaching the host page. */
export function onKey(view: View, event: KeyboardEvent): void {
  if (view.state.isStatic) return;
  const { key } = event;
  const { mode } = view;
  const target = event.composedPath()[0] as Element;
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
  const action =
    isPlain && (!event.shiftKey || key === '?') ? actionFor(view, key, target) : undefined;
  const isOwn = OWN_KEYS.some(([selector, keys]) => target.matches(selector) && keys.test(key));
  if (isOwn || scrolls(view, target, key)) {
    if (isPlain || target.matches(TEXT_BOXES)) event.stopPropagation();
    return;
  }
  const isInGrid = target.matches('[role=grid]');
  const isOnSquares =
    isPlain && (isInGrid || (mode.arrowsChooseSquares?.(view.model) && !/^(Home|End)$/.test(key)));
  if (isOnSquares && onCursorKey(view, key)) {
    // Move focus, or else Space would press the button again instead of placing a queen.
    if (target.matches('button')) view.host.renderRoot.querySelector('canvas')?.focus();
  } else if (!mode.onKey?.(view, event)) {
    if (!action) return;
    if (!(event.repeat && key === ' ')) view.act(action);
  }
  event.stopPropagation();
  event.preventDefault();
}

/** Stops keypress and keyup events whose keydown was stopped, because a host may act on them. */
export function keepKeystrokes(element: HTMLElement): void {
  const isKept: Record<string, boolean> = {};
  for (const type of ['keydown', 'keypress', 'keyup'] as const) {
    element.addEventListener(type, (event) => {
      if (type === 'keydown') isKept[event.code] = event.cancelBubble;
      else if (isKept[event.code]) event.stopPropagation();
    });
  }
}
