// Which part of a large board is in view.

import type { Camera } from '../../engine/wasm/types.js';
import { stateField } from '../../store/fields.js';
import type { Action, WidePicture } from '../../store/mode.js';
import { clamp } from '../../store/numbers.js';
import type { State } from '../../store/state.js';

/** The smallest width of the view, in squares. */
export const MIN_SPAN = 8;

/** A position or an offset, as fractions of the view's width and height. */
export type Spot = [across: number, down: number];

type Subject = Omit<WidePicture, 'camera'>;

/** Where the user has moved the camera, and the size of the board that this applies to. */
const cameraField = stateField<{ camera?: Camera & { n: number; follows: boolean } }>('camera', {});

function onBoard(n: number, { top, left, span }: Camera): Camera {
  return { span, top: clamp(top, 0, n - span), left: clamp(left, 0, n - span) };
}

export function isFollowing(state: State, { board }: Subject): boolean {
  const { camera } = cameraField.get(state);
  return camera?.n !== board.n || camera.follows;
}

export const withCamera = (state: State, subject: Subject): WidePicture => ({
  ...subject,
  camera: cameraOf(state, subject),
});

/** Returns the current camera. After a change of board size, it shows the whole board. */
function cameraOf(state: State, wide: Subject): Camera {
  const { n } = wide.board;
  const { camera } = cameraField.get(state);
  if (camera?.n !== n) return { top: 0, left: 0, span: n };
  const { top, left, span, follows } = camera;
  const [row, col] = (follows && wide.focus) || [];
  const around = (line: number | undefined, first: number) =>
    line === undefined ? first : line + 0.5 - span / 2;
  return onBoard(n, { span, top: around(row, top), left: around(col, left) });
}

const aim = ({ board: { n } }: WidePicture, camera: Camera, follows: boolean): Action =>
  cameraField.edit({ camera: { ...onBoard(n, camera), n, follows: follows || camera.span >= n } });

/** Most of a large board is empty, so a zoom that would lose every queen centers on one instead. */
function withQueenInView({ board }: WidePicture, before: Camera, after: Camera): Camera {
  const { span } = after;
  const [queen] = board.visible(after, 1).length > 0 ? [] : board.visible(before, 1);
  return queen ? { span, top: queen[0] + 0.5 - span / 2, left: queen[1] + 0.5 - span / 2 } : after;
}

/** Zooms around `spot`. Without a spot, a camera that is following a queen keeps following it. */
export const zoom =
  (wide: WidePicture, factor: number, spot?: Spot): Action =>
  (state, modes) => {
    const before = cameraOf(state, wide);
    const span = clamp(before.span / factor, MIN_SPAN, wide.board.n);
    const [across, down] = spot ?? [0.5, 0.5];
    const shrink = before.span - span;
    const camera = { span, top: before.top + down * shrink, left: before.left + across * shrink };
    const follows = !spot && isFollowing(state, wide);
    const aimed = factor > 1 ? withQueenInView(wide, before, camera) : camera;
    return aim(wide, aimed, follows)(state, modes);
  };

export const pan =
  (wide: WidePicture, [across, down]: Spot): Action =>
  (state, modes) => {
    const { top, left, span } = cameraOf(state, wide);
    const camera = { span, top: top + down * span, left: left + across * span };
    return aim(wide, camera, false)(state, modes);
  };

/**
 * Turns following on or off. If the whole board is in view, turning it on also zooms in, because
 * otherwise nothing would seem to happen.
 */
export const follow =
  (wide: WidePicture, isOn: boolean): Action =>
  (state, modes) => {
    const camera = cameraOf(state, wide);
    const span = isOn && camera.span === wide.board.n ? 2 * MIN_SPAN : camera.span;
    return aim(wide, { ...camera, span }, isOn)(state, modes);
  };
