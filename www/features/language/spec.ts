import { message } from '../../locales/words.js';
import type { State } from '../../store/state.js';
import type { Feature } from '../../ui/view.js';

export const languageSpec: Omit<Feature, 'code'> = {
  title: message('dialog-language'),
  icon: 'language',
  isOffered: ({ site }) => site !== undefined,
};

/** The language that the user has chosen from the menu, on this visit or an earlier one. */
export function chosenLanguage({ memory }: State): string {
  return typeof memory?.chosenLang === 'string' ? memory.chosenLang : '';
}
