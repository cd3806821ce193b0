// The state as JSON, for a reload. What a release has written must open in every later one:
// a `kept` field or an optional one may be added, but any other change raises VERSION and migrates old records here.

import type { Codec } from './codec.js';
import type { Action } from './mode.js';
import { type Lesson, type State, withSlice } from './state.js';
import type { Text } from './values.js';

const VERSION = 2;
/** A browser's session storage holds five times as much. */
export const MAX_SAVED_CHARACTERS = 1_000_000;

type Attributes = Record<string, string>;

export interface Saved {
  version: typeof VERSION;
  options: Attributes;
  dialogs: Pick<State, 'exportFormat' | 'snippetKind' | 'sharedPanels'>;
  modes: Record<string, { attributes: Attributes; kept: object }>;
  uncropped?: State['uncropped'];
  lessonWork?: Lesson['work'];
  lessonKept?: Lesson['kept'];
}

function present(attributes: [string, Text][]): Attributes {
  const isSaved = (entry: [string, Text]): entry is [string, string] =>
    entry[1] !== undefined && entry[1].length <= MAX_SAVED_CHARACTERS;
  return Object.fromEntries(attributes.filter(isSaved));
}

export function save(codec: Codec, state: State): Saved {
  const { exportFormat, snippetKind, sharedPanels } = state;
  const modes = Object.keys(codec.modes).map((mode) => [
    mode,
    { attributes: present(codec.encodeMode(state, mode)), kept: codec.keptOf(state, mode) },
  ]);
  return {
    version: VERSION,
    options: present(codec.encodeOptions(state)),
    dialogs: { exportFormat, snippetKind, sharedPanels },
    modes: Object.fromEntries(modes),
    uncropped: state.uncropped,
    lessonWork: state.lesson?.work,
    lessonKept: state.lesson?.kept,
  };
}

export const canRestore = (saved: Saved | undefined): saved is Saved => saved?.version === VERSION;

export const restore =
  (
    codec: Codec,
    { options, dialogs, modes, uncropped, lessonWork: work, lessonKept: kept }: Saved,
  ): Action =>
  (before) => {
    let state = before;
    for (const [mode, record] of Object.entries(modes)) {
      if (!(mode in codec.modes)) continue;
      state = withSlice(state, mode, codec.fresh(mode, record.kept));
      state = codec.decodeMode(state, mode, new Map(Object.entries(record.attributes)));
    }
    // One that the record lacks was absent, whatever the page's markup says.
    const given = codec.encodeOptions(before).map(([name]) => [name, options[name]] as const);
    state = codec.decode(new Map(given))(state, codec.modes);
    return {
      ...state,
      ...dialogs,
      uncropped,
      lesson: state.lesson && { ...state.lesson, work, kept },
    };
  };
