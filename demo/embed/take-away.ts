// The card that hands the game over, as a file or as a snippet.
import { byId } from '../page/by-id.js';
import { copy } from '../page/clipboard.js';
import { themeOf } from './appearance.js';
import type { Note } from './design.js';
import { downloadGame } from './download.js';
import type { Editor } from './editor.js';
import { writeSnippet, type Loader } from './snippet.js';

const stopsCopy = ({ kind }: Note): boolean => kind === 'mistake';
const stopsDownload = ({ kind }: Note): boolean => kind !== 'warning';

/** A tile's mistakes are all about its picture's address. */
const controlFor = ({ field }: Note): HTMLElement | null =>
  document.getElementById(`${field}-url`) ?? document.getElementById(field);

export function offerGame(editor: Editor): void {
  const snippet = byId('snippet', HTMLElement);
  const copied = byId('copied', HTMLElement);
  const downloaded = byId('downloaded', HTMLElement);
  const loaderButtons = byId('loaders', HTMLElement).querySelectorAll('button');
  let loader: Loader = 'script';

  function draw(): void {
    const { markup, notes } = editor.game;
    snippet.textContent = notes.some(stopsCopy)
      ? 'The snippet appears here once the form has no mistake.'
      : writeSnippet(markup, loader);
    copied.textContent = '';
    downloaded.textContent = '';
    byId('hint-download', HTMLElement).hidden = !markup.hasHints;
    for (const button of loaderButtons) {
      button.setAttribute('aria-pressed', `${button.value === loader}`);
    }
    for (const steps of document.querySelectorAll<HTMLElement>('[data-loader]')) {
      steps.hidden = steps.dataset.loader !== loader;
    }
  }

  /** Waits for what is loading. If a note then stops the action, says so and goes to its field. */
  async function isReady(
    stops: (note: Note) => boolean,
    status: HTMLElement,
    refusal: string,
  ): Promise<boolean> {
    const loading = editor.finishLoading();
    if (editor.isLoading) status.textContent = 'Loading…';
    await loading;
    const note = editor.game.notes.find(stops);
    status.className = note ? 'mistake' : '';
    if (!note) return true;
    status.textContent = `${refusal} ${note.text}`;
    controlFor(note)?.focus({ preventScroll: true });
    controlFor(note)?.scrollIntoView({ block: 'center' });
    return false;
  }

  async function copySnippet(): Promise<void> {
    if (!(await isReady(stopsCopy, copied, 'Not copied.'))) return;
    const isCopied = await copy(writeSnippet(editor.game.markup, loader));
    if (!isCopied) getSelection()?.selectAllChildren(snippet);
    copied.textContent = isCopied ? 'Copied.' : 'The snippet is selected, ready for you to copy.';
  }

  async function download(): Promise<void> {
    if (!(await isReady(stopsDownload, downloaded, 'Not downloaded.'))) return;
    try {
      const file = await downloadGame(editor.game, themeOf(editor.design));
      downloaded.textContent = `Look for ${file} in your downloads, and open it to play.`;
    } catch {
      downloaded.className = 'mistake';
      downloaded.textContent = 'Not downloaded. Check your connection and try again.';
    }
  }

  for (const button of loaderButtons) {
    button.addEventListener('click', () => {
      loader = button.value as Loader;
      draw();
    });
  }
  byId('copy', HTMLElement).addEventListener('click', copySnippet);
  byId('download', HTMLElement).addEventListener('click', download);
  editor.subscribe(draw);
}
