// A board of more than 32 rows, with panning and zooming by wheel, touch and keyboard.

import { html, nothing, type TemplateResult } from 'lit';
import { MAX_SQUARES_ACROSS } from '../../engine/generated/constants.js';
import { Names } from '../../engine/names.js';
import type { Square } from '../../engine/types.js';
import type { Camera } from '../../engine/wasm/types.js';
import { message } from '../../locales/words.js';
import type { Action, WidePicture } from '../../store/mode.js';
import { toggle } from '../controls/buttons.js';
import { iconButton } from '../controls/icons.js';
import { busyCard } from '../controls/progress.js';
import type { KeyHelp, View } from '../view.js';
import { board } from './board.js';
import { follow, isFollowing, MIN_SPAN, pan, type Spot, zoom } from './camera.js';

const ZOOM_STEP = 4;
const PAN_STEP = 0.25;
/** The wheel delta, in pixels, that doubles the zoom. A touchpad pinch reports smaller deltas. */
const DOUBLING = { wheel: 120, pinch: 40 };
const PIXELS_PER_LINE = 40;
const MAX_SPOKEN_QUEENS = 8;

const PANS: Record<string, Spot> = {
  ArrowLeft: [-PAN_STEP, 0],
  ArrowRight: [PAN_STEP, 0],
  ArrowUp: [0, -PAN_STEP],
  ArrowDown: [0, PAN_STEP],
};

export const CAMERA_KEYS: KeyHelp[] = [
  [['+', '−', '0'], message('wide-keys-zoom')],
  [[message('key-shift'), '←', '→', '↑', '↓'], message('wide-keys-pan')],
  [['F'], message('wide-follow')],
];

const isOnQueen = ({ state }: View, wide: WidePicture): boolean =>
  isFollowing(state, wide) && wide.camera.span < wide.board.n;

/** Handles the keys that zoom, pan and follow. Returns whether the key was handled. */
export function onCameraKey(view: View, event: KeyboardEvent): boolean {
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  const { wide } = view.model;
  if (!wide || ctrlKey || metaKey || altKey) return false;
  const factor = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP, 0: 1 / wide.board.n }[key];
  const way = shiftKey && PANS[key];
  let action: Action | undefined;
  if (factor) action = zoom(wide, factor);
  else if (way) action = pan(wide, way);
  else if (key.toLowerCase() === 'f') action = follow(wide, !isOnQueen(view, wide));
  if (action) view.dispatch(action);
  return action !== undefined;
}

/** The positions of the pointers that are down on each board, by pointer ID. */
const touches = new WeakMap<View, Map<number, Spot>>();

function spotOf({ offsetX, offsetY, target }: MouseEvent): Spot {
  const side = (target as Element).clientWidth;
  return [offsetX / side, offsetY / side];
}

/** Returns the actions for a pointer move: one pointer pans, and two pointers pinch to zoom. */
function moved(wide: WidePicture, from: Spot, to: Spot, other: Spot | undefined): Action[] {
  const share = other ? 0.5 : 1;
  const drag = pan(wide, [share * (from[0] - to[0]), share * (from[1] - to[1])]);
  if (!other) return [drag];
  const gap = ([across, down]: Spot) => Math.hypot(across - other[0], down - other[1]) || 1;
  const middle: Spot = [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2];
  return [drag, zoom(wide, gap(to) / gap(from), middle)];
}

function describeVisibleRange(
  { say, labels }: View,
  { board }: WidePicture,
  camera: Camera,
): string {
  const names = new Names(board.n, labels);
  const ends = (first: number) =>
    [Math.floor(first), Math.min(Math.ceil(first + camera.span), board.n) - 1].map((line) =>
      names.rowLabel(line),
    );
  const [[top = 0, bottom = 0], [left = 0, right = 0]] = [ends(camera.top), ends(camera.left)];
  return say('wide-sight', { top, bottom, left, right });
}

/** Describes the board for screen readers, naming only as many queens as a listener can follow. */
function description(view: View, wide: WidePicture, camera: Camera): string {
  const { board } = wide;
  const names = new Names(board.n, view.labels);
  const isClose = camera.span <= MAX_SQUARES_ACROSS;
  const queens: Square[] = isClose
    ? board.visible(camera, MAX_SPOKEN_QUEENS)
    : board.attacked(MAX_SPOKEN_QUEENS);
  const about = { n: board.n, count: queens.length, places: names.places(queens) };
  return view.say(isClose ? 'wide-description-close' : 'wide-description', about);
}

/** For a mode whose board may have more than 32 rows. */
export const boardOfAnySize = (view: View): TemplateResult =>
  view.model.wide ? wideBoard(view, view.model.wide) : board(view);

function wideBoard(view: View, wide: WidePicture): TemplateResult {
  const { model, say } = view;
  const { camera } = wide;
  const isWhole = camera.span >= wide.board.n;
  const down = touches.get(view) ?? new Map<number, Spot>();
  touches.set(view, down);

  const press = (event: PointerEvent) => {
    if (event.button !== 0) return;
    (event.target as Element).setPointerCapture(event.pointerId);
    down.set(event.pointerId, spotOf(event));
  };
  const move = (event: PointerEvent) => {
    const [from, to] = [down.get(event.pointerId), spotOf(event)];
    if (!from || `${from}` === `${to}`) return;
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    down.set(event.pointerId, to);
    view.dispatch(...moved(wide, from, to, other));
  };
  const lift = ({ pointerId }: PointerEvent) => down.delete(pointerId);
  const wheel = (event: WheelEvent) => {
    // In an embed, the wheel scrolls the page unless the board has focus or Ctrl is held.
    const handlesWheel = view.isPage || event.ctrlKey || view.host.matches(':focus-within');
    if (!handlesWheel || (isWhole && event.deltaY > 0 && !event.ctrlKey)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? PIXELS_PER_LINE : 1);
    const factor = 2 ** (-pixels / (event.ctrlKey ? DOUBLING.pinch : DOUBLING.wheel));
    view.dispatch(zoom(wide, factor, spotOf(event)));
  };
  const zoomBy = (factor: number) => () => view.dispatch(zoom(wide, factor));
  const follows = isOnQueen(view, wide);
  const visibleRange = isWhole ? nothing : describeVisibleRange(view, wide, camera);
  return html`<div class="board wide ${isWhole ? '' : 'zoomed'}" part="board">
    <canvas role="img" tabindex="0" aria-label=${description(view, wide, camera)}
      @pointerdown=${press} @pointermove=${move} @pointerup=${lift} @pointercancel=${lift}
      @wheel=${{ passive: false, handleEvent: wheel }}
      @dblclick=${(event: MouseEvent) => view.dispatch(zoom(wide, ZOOM_STEP, spotOf(event)))}
      @transitionend=${() => view.host.requestUpdate()}></canvas>
    <p class="sight" aria-live=${view.isPlaying ? 'off' : 'polite'}>${visibleRange}</p>
    <div class="camera">
      ${iconButton('minus', say('wide-zoom-out'), zoomBy(1 / ZOOM_STEP), !isWhole)}
      ${iconButton('plus', say('wide-zoom-in'), zoomBy(ZOOM_STEP), camera.span > MIN_SPAN)}
      ${toggle(say('wide-follow'), follows, (isOn) => view.dispatch(follow(wide, isOn)))}
    </div>
    ${model.busy ? busyCard(view, model.busy) : nothing}
  </div>`;
}
