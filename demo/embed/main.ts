import { byId } from '../page/by-id.js';
import { copy } from '../page/clipboard.js';
import { readDesign, type Design } from './design.js';
import { logEvents } from './event-log.js';
import { createPreview } from './preview.js';
import { writeSnippet, type Way } from './snippet.js';

const form = byId('design', HTMLFormElement);
const frame = byId('preview', HTMLElement);
const snippet = byId('snippet', HTMLElement);
const problem = byId('problem', HTMLElement);
const copied = byId('copied', HTMLElement);
const wayButtons = byId('ways', HTMLElement).querySelectorAll('button');
const defaultAccent = byId('accent', HTMLInputElement).defaultValue;
const preview = createPreview(frame);

let way: Way = 'script';
/** The last design that the rules accepted. */
let design: Design = { attributes: new Map(), properties: new Map(), hasHints: false };

function followForm(): void {
  try {
    design = readDesign(form, defaultAccent);
    problem.textContent = '';
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    problem.textContent = `Not applied: ${error.message}`;
  }
  preview(design);
  showSnippet();
}

function showSnippet(): void {
  snippet.textContent = writeSnippet(design, way);
  copied.textContent = '';
  byId('hint-download', HTMLElement).hidden = !design.hasHints;
  for (const button of wayButtons) button.setAttribute('aria-pressed', `${button.value === way}`);
  for (const steps of document.querySelectorAll<HTMLElement>('[data-way]')) {
    steps.hidden = steps.dataset.way !== way;
  }
}

async function copySnippet(): Promise<void> {
  const isCopied = await copy(writeSnippet(design, way));
  if (!isCopied) getSelection()?.selectAllChildren(snippet);
  copied.textContent = isCopied ? 'Copied.' : 'The snippet is selected, ready for you to copy.';
}

for (const button of wayButtons) {
  button.addEventListener('click', () => {
    way = button.value as Way;
    showSnippet();
  });
}
byId('copy', HTMLElement).addEventListener('click', copySnippet);
form.addEventListener('input', followForm);
logEvents(frame, byId('log', HTMLElement));
followForm();
