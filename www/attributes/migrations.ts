// Converts what earlier releases have saved to the current format.

import type { Saved } from './saving.js';

interface Version2 extends Omit<Saved, 'version' | 'features'> {
  version: 2;
  dialogs: { exportFormat: string; snippetKind: string; sharedPanels?: string[] };
  lessonWork?: object;
  lessonKept?: Record<number, object>;
}

export type SavedByAnyRelease = Saved | Version2;

/** Returns undefined for a record of an unknown version. */
export function migrate(saved: SavedByAnyRelease | undefined): Saved | undefined {
  if (saved?.version === 2) return fromVersion2(saved);
  return saved?.version === 3 ? saved : undefined;
}

const mapValues = <T, U>(record: Record<string, T>, map: (value: T, key: string) => U) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));

/** In version 2, the features' data was in the record itself, and in each mode's `clip`. */
function fromVersion2({ dialogs, lessonWork, lessonKept, ...rest }: Version2): Saved {
  const withFields = ({ clip, ...kept }: { clip?: object }, panels?: string[]) => {
    const fields = {
      ...(clip && { exportRange: clip }),
      ...(panels && { sharedPanels: { panels } }),
    };
    return clip || panels ? { ...kept, fields } : kept;
  };
  const modes = mapValues(rest.modes, ({ attributes, kept }, mode) => ({
    attributes,
    kept: withFields(kept, mode === rest.options.mode ? dialogs.sharedPanels : undefined),
  }));
  const features = {
    export: { format: dialogs.exportFormat },
    share: { kind: dialogs.snippetKind },
    lessons: {
      work: lessonWork,
      kept: lessonKept && mapValues(lessonKept, (kept) => withFields(kept)),
    },
  };
  return { ...rest, version: 3, modes, features };
}
