import { set } from '../core/actions.js';
import type { State } from '../core/state.js';
import type { View } from './view.js';

/** The page is paused while it prints, and Lit cannot prepare a new template then. */
export async function printPaper(view: View, paper: State['paper']): Promise<void> {
  view.dispatch(set({ paper }));
  await view.host.updateComplete;
  print();
}
