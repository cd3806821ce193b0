// Saves the state as JSON, so that it survives a reload. Every release must open what earlier
// releases have saved. Adding an optional field is safe. Any other change needs a new VERSION, and
// a step in migrations.ts.

import type { AttributeText } from '../store/attribute.js';
import type { Action } from '../store/mode.js';
import { type State, withSlice } from '../store/state.js';
import type { Codec } from './codec.js';

const VERSION = 3;
/** A browser's session storage holds five times as much. */
export const MAX_SAVED_CHARACTERS = 1_000_000;

type Attributes = Record<string, string>;

export interface Saved {
  version: typeof VERSION;
  options: Attributes;
  modes: Record<string, { attributes: Attributes; kept: object }>;
  /** What each feature's `save` returned. */
  features: Record<string, object | undefined>;
  uncropped?: State['uncropped'];
}

function present(attributes: [string, AttributeText][]): Attributes {
  const isSaved = (entry: [string, AttributeText]): entry is [string, string] =>
    entry[1] !== undefined && entry[1].length <= MAX_SAVED_CHARACTERS;
  return Object.fromEntries(attributes.filter(isSaved));
}

export function save(codec: Codec, state: State): Saved {
  const features = Object.entries(codec.features).map(([name, { save }]) => [name, save?.(state)]);
  const modes = Object.keys(codec.modes).map((mode) => [
    mode,
    { attributes: present(codec.encodeMode(state, mode)), kept: codec.keptOf(state, mode) },
  ]);
  return {
    version: VERSION,
    options: present(codec.encodeOptions(state)),
    modes: Object.fromEntries(modes),
    uncropped: state.uncropped,
    features: Object.fromEntries(features),
  };
}

export const restore =
  (codec: Codec, { options, modes, features, uncropped }: Saved): Action =>
  (before) => {
    let state = before;
    for (const [mode, record] of Object.entries(modes)) {
      if (!(mode in codec.modes)) continue;
      state = withSlice(state, mode, codec.fresh(mode, record.kept));
      state = codec.decodeMode(state, mode, new Map(Object.entries(record.attributes)));
    }
    // An option that the record lacks was unset when it was saved, so it overrides the markup too.
    const given = codec.encodeOptions(before).map(([name]) => [name, options[name]] as const);
    state = codec.decode(new Map(given))(state, codec.modes);
    for (const [name, saved] of Object.entries(features))
      state = (saved && codec.features[name]?.restore?.(saved)(state, codec.modes)) ?? state;
    return { ...state, uncropped };
  };
