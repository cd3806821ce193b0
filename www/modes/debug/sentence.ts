// Describes what the current step did.

import type { ProgramFault } from '../../debugger/api.js';
import type { Names } from '../../engine/names.js';
import type { Narration } from '../../features/export/support.js';
import { type Message, message } from '../../locales/words.js';
import { asCode } from '../../ui/controls/rich-text.js';
import type { DebugModel, Replay } from './model.js';

export function sentence(model: DebugModel): Message {
  const { replay, verdict, slice, names, transport } = model;
  const { n } = slice.puzzle;
  if (!verdict) return message('debug-waiting');
  if (!replay)
    return message(
      verdict.isFixed || model.language === 'log' ? 'debug-own-size' : 'debug-not-run',
      { n, own: verdict.n },
    );
  if (replay.fault) return atFault(replay.fault, names);
  const { snapshot, summary } = replay;
  if (transport.step === summary.lastStep && summary.isCut) return message('debug-step-cut');
  return movement(replay, names) ?? atStep(snapshot, n);
}

export const narrate = (model: DebugModel): Narration => ({
  position: message('search-caption', { box: model.transport.step }),
  sentences: [sentence(model)],
});

function atFault({ finding, variable = '?' }: ProgramFault, names: Names): Message {
  switch (finding.kind) {
    case 'skipped':
      return message('debug-at-skipped', {
        how: finding.how,
        square: names.square(finding.square),
      });
    case 'attacked':
      return message('debug-step-attacked', {
        square: names.square(finding.queen),
        attacker: names.square(finding.attacker),
      });
    case 'not-undone':
      return finding.change
        ? message('debug-at-not-undone', { variable: asCode(variable) })
        : message('debug-at-left');
    case 'other':
      return message('debug-at-other', finding);
    default:
      return message(`debug-at-${finding.kind}`);
  }
}

function movement({ snapshot: { movement } }: Replay, names: Names): Message | undefined {
  if (!movement) return undefined;
  if (movement.kind === 'changed')
    return message(movement.isSolution ? 'debug-step-solved' : 'debug-step-changed');
  const square = names.square(movement.square);
  if (movement.kind === 'removed') return message('debug-step-removed', { square });
  if (movement.attacker)
    return message('debug-step-attacked', { square, attacker: names.square(movement.attacker) });
  return message(movement.isSolution ? 'debug-step-completed' : 'debug-step-placed', { square });
}

function atStep(
  { kind, line, calls, result, variables, hasPrinted }: Replay['snapshot'],
  n: number,
): Message {
  const call = asCode(calls.at(-1)?.text ?? '');
  const given = { result: asCode(result ?? ''), gives: result === undefined ? 'nothing' : 'value' };
  if (kind === 'start') return message('debug-step-start', { n });
  if (kind === 'end') return message('debug-step-end', given);
  if (kind === 'return') return message('debug-step-return', { ...given, call });
  if (kind === 'call') return message('debug-step-call', { call });
  const changed = variables.find(({ isChanged }) => isChanged);
  if (!changed) return message(hasPrinted ? 'debug-step-prints' : 'debug-step-line', { line });
  return message('debug-step-sets', {
    line,
    variable: asCode(changed.name),
    value: asCode(changed.text),
  });
}
