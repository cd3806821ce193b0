import { set } from '../../store/actions.js';
import type { State } from '../../store/state.js';
import type { View } from '../view.js';

/**
 * Renders, then prints. The page is paused while printing, so Lit cannot prepare a template then.
 */
export async function printPaper(view: View, printTarget: State['printTarget']): Promise<void> {
  view.dispatch(set({ printTarget }));
  await view.host.updateComplete;
  print();
}
