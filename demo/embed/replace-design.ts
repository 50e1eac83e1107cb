import { byId } from '../page/by-id.js';
import { areAlike, isEmpty, type Design } from './design.js';
import type { Editor } from './editor.js';

/** Asks first, unless nothing would be lost. Resolves to whether the form has the design now. */
export async function replaceDesign(
  editor: Editor,
  design: Design,
  question: string,
  yes: string,
): Promise<boolean> {
  const dialog = byId('question', HTMLDialogElement);
  if (areAlike(editor.design, design)) return true;
  if (dialog.open) return false;
  if (!isEmpty(editor.design)) {
    byId('question-heading', HTMLElement).textContent = question;
    byId('question-yes', HTMLElement).textContent = yes;
    byId('question-loss', HTMLElement).hidden = isEmpty(editor.setAside);
    dialog.returnValue = '';
    dialog.showModal();
    await new Promise((resolve) => dialog.addEventListener('close', resolve, { once: true }));
    if (dialog.returnValue !== 'yes') return false;
  }
  editor.replace(design);
  return true;
}
