import { html, nothing, type TemplateResult } from 'lit';
import { allLanguages, languageOf } from '../../locales/catalogues.js';
import { remember, set } from '../../store/actions.js';
import { icon } from '../../ui/controls/icons.js';
import type { View } from '../../ui/view.js';

/** Returns a language's native name, so that its speakers can find it in any interface language. */
function nameOf(lang: string): string {
  const name = new Intl.DisplayNames(lang, { type: 'language' }).of(lang) ?? lang;
  return name.replace(/^./u, (first) => first.toUpperCase());
}

export function languageDialog(view: View): TemplateResult {
  const current = languageOf(view.words.locale);
  const choose = (lang: string) => {
    const problems = view.state.problems.filter(({ attribute }) => attribute !== 'lang');
    view.dispatch(set({ lang, dialog: undefined, problems }), remember({ chosenLang: lang }));
    view.retryLanguage();
  };
  const entry = (lang: string) =>
    html`<button type="button" lang=${lang} translate="no" aria-pressed=${lang === current}
      @click=${() => choose(lang)}>${nameOf(lang)}${lang === current ? icon('tick') : nothing}</button>`;
  return html`${allLanguages().map(entry)}<p class="hint">${view.say('language-about')}</p>`;
}
