// Brings the design of a link into the form, from the page's own address or from a paste.
import { byId } from '../page/by-id.js';
import type { Editor } from './editor.js';
import { hasDesign, LinkError, readLink } from './link.js';
import { replaceDesign } from './replace-design.js';

export function openLinks(editor: Editor): void {
  const card = byId('open-link', HTMLDetailsElement);
  const field = byId('given-link', HTMLInputElement);
  const status = byId('opened', HTMLElement);

  async function open(text: string): Promise<void> {
    status.textContent = status.className = '';
    try {
      const design = await readLink(text);
      if (!(await replaceDesign(editor, design, 'Open the link’s design?', 'Open it'))) return;
      field.value = '';
      status.textContent = 'Opened. Once you have changed it, copy its new link.';
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      status.className = 'mistake';
      status.textContent = `Not opened. ${error.message}`;
    }
    card.open = true;
  }

  function openAddress(): void {
    const { hash, pathname, search } = location;
    if (!hasDesign(hash)) return;
    // Otherwise a reload would put the link's design over the changes to it.
    history.replaceState(null, '', pathname + search);
    void open(hash);
  }

  card.addEventListener('submit', (event) => {
    event.preventDefault();
    void open(field.value);
  });
  addEventListener('hashchange', openAddress);
  openAddress();
}
