import { html, type TemplateResult } from 'lit';
import { type NamedFile, pickedFiles } from './files.js';

/** A link that opens the browser's file or folder picker. */
export function filePicker(
  name: string,
  take: (files: NamedFile[]) => void,
  picksFolder = false,
): TemplateResult {
  const onChange = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    if (input.files?.length) take(pickedFiles(input.files));
    input.value = '';
  };
  const pick = ({ target }: Event) =>
    ((target as Element).nextElementSibling as HTMLElement).click();
  return html`<button type="button" class="link" @click=${pick}>${name}</button><input
    type="file" multiple hidden ?webkitdirectory=${picksFolder} @change=${onChange}>`;
}
