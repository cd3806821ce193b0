// An author's marks and caption describe one board. They are hidden while another board is shown.

import type { Attribute } from './attribute.js';
import type { Action, Model, Modes } from './mode.js';
import { keyOf } from './puzzle.js';
import { onBoard } from './squares.js';
import { type Annotation, type Slice, type State, sliceOf } from './state.js';

function anchorOf(state: State, modes: Modes): NonNullable<Annotation['anchor']> {
  const slice = sliceOf(state);
  const texts = (holds: (attribute: Attribute<Slice>) => unknown) =>
    Object.values(modes[state.mode]?.attributes ?? {})
      .filter(holds)
      .map(({ encode }) => encode(slice));
  return {
    place: `${state.mode} ${keyOf(slice.puzzle)} ${texts(({ isPosition }) => isPosition)}`,
    work: `${texts(({ isWork }) => isWork?.(slice))}`,
  };
}

/**
 * Binds the annotation to the current board, before the user's first action can change that board.
 */
export const anchorAnnotation: Action = (state, modes) => {
  const { annotation } = state;
  if (!annotation || annotation.anchor) return state;
  return { ...state, annotation: { ...annotation, anchor: anchorOf(state, modes) } };
};

/**
 * Returns the annotation for the current board. A player's move keeps marks but hides the caption.
 */
export function annotationOf(state: State, modes: Modes): Annotation {
  const { marks = [], caption = '', anchor } = state.annotation ?? {};
  if (!anchor) return { marks, caption };
  const { place, work } = anchorOf(state, modes);
  if (place !== anchor.place) return { marks: [], caption: '' };
  return { marks, caption: work === anchor.work ? caption : '' };
}

export function annotated(model: Model, state: State, modes: Modes): Model {
  const { picture } = model;
  const { caption, marks: all } = annotationOf(state, modes);
  const marks = onBoard(all, picture.board.n);
  if (marks.length === 0) return caption ? { ...model, caption } : model;
  return { ...model, caption, picture: { ...picture, position: { ...picture.position, marks } } };
}
