// The element's `run()` method.

import type { Verdict } from '../../debugger/api.js';
import type { Diagnosis } from '../../engine/types.js';
import type { View } from '../../ui/view.js';
import type { DebugModel } from './model.js';
import { runProgram } from './running.js';

/** Runs the program, and settles after the first render in which no run is under way. */
export function run(view: View<DebugModel>): Promise<Diagnosis> {
  const { host, say } = view;
  return new Promise((resolve, reject) => {
    const watcher = {
      hostUpdated() {
        const model = view.state.mode === 'debug' ? view.model : undefined;
        if (model?.slice.request) return;
        host.removeController(watcher);
        if (model?.slice.failure) reject(new Error(say(...model.slice.failure)));
        else if (model?.verdict) resolve(diagnosisOf(model.verdict));
        else reject(new DOMException(say('debug-abandoned'), 'AbortError'));
      },
    };
    host.addController(watcher);
    view.act(runProgram(true));
  });
}

export function diagnosisOf({ outcome, fault }: Verdict): Diagnosis {
  const correct = outcome === 'correct';
  if (!fault) return { outcome, correct, fault: null };
  const { finding, step, line, variable } = fault;
  const blamed = { ...(line && { line }), ...(variable && { variable }) };
  return { outcome, correct, fault: { kind: finding.kind, step, ...blamed } };
}
