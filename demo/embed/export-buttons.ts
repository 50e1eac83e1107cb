// The cards that hand the game over: as a link, as a file or as a snippet.
import { html, render } from 'lit';
import { copyText } from 'tile-merge-game/page';
import { byId } from '../page/by-id.js';
import { themeOf } from './appearance.js';
import type { Design, Note } from './design.js';
import { downloadGame } from './download.js';
import type { Editor } from './editor.js';
import { controlOf } from './fields.js';
import { LinkError, writeLink } from './link.js';
import { warningsFor } from './link-warnings.js';
import { writeFrame, writeSnippet, type Loader } from './snippet.js';
import { claimStorageKey } from './storage-keys.js';

const stopsCopy = ({ kind }: Note): boolean => kind === 'mistake';
const stopsDownload = ({ kind }: Note): boolean => kind !== 'warning';

/** Waits for what is loading. If a note then stops the action, says so and goes to its field. */
async function isReady(
  editor: Editor,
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
  const control = document.getElementById(controlOf(note));
  control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: 'center' });
  return false;
}

/** The link, or why there is none. */
async function linkTo(design: Design): Promise<string | LinkError> {
  try {
    return await writeLink(design, new URL('game.html', location.href).href);
  } catch (error) {
    if (error instanceof LinkError) return error;
    throw error;
  }
}

export function offerLink(editor: Editor): void {
  const linkField = byId('link', HTMLInputElement);
  const frameField = byId('iframe', HTMLInputElement);
  const status = byId('link-copied', HTMLElement);
  const warnings = byId('link-warnings', HTMLElement);
  /** Made ahead of a click, since Safari lets a page copy only straight after one. */
  let made: { design: Design; link: Promise<string | LinkError> } | undefined;

  function currentLink(): Promise<string | LinkError> {
    const { design } = editor;
    if (made?.design !== design) made = { design, link: linkTo(design) };
    return made.link;
  }

  async function draw(): Promise<void> {
    const { design, game } = editor;
    status.textContent = '';
    const link = await currentLink();
    if (game !== editor.game) return;
    const isLink = typeof link === 'string';
    const isOffered = isLink && !game.notes.some(stopsCopy);
    linkField.value = isOffered ? link : '';
    frameField.value = isOffered ? writeFrame(link, game.name) : '';
    const texts = isLink
      ? warningsFor(link, design)
      : [`${link.message} Give its pictures by their web addresses, or send the file below.`];
    render(
      texts.map((text) => html`<p class="warning">${text}</p>`),
      warnings,
    );
  }

  async function copyFrom(field: HTMLInputElement): Promise<void> {
    if (!(await isReady(editor, stopsCopy, status, 'Not copied.'))) return;
    await draw();
    if (!field.value) {
      status.className = 'mistake';
      status.textContent = 'Not copied. The design is too large for a link.';
      return;
    }
    const isCopied = (await copyText(field.value)) === 'copied';
    if (!isCopied) field.select();
    status.textContent = isCopied ? 'Copied.' : 'It is selected, ready for you to copy.';
  }

  byId('copy-link', HTMLElement).addEventListener('click', () => copyFrom(linkField));
  byId('copy-iframe', HTMLElement).addEventListener('click', () => copyFrom(frameField));
  editor.subscribe(draw);
}

export function offerFile(editor: Editor): void {
  const downloaded = byId('downloaded', HTMLElement);

  async function download(): Promise<void> {
    if (!(await isReady(editor, stopsDownload, downloaded, 'Not downloaded.'))) return;
    claimStorageKey(editor.design);
    try {
      const file = await downloadGame(editor.game, themeOf(editor.design));
      downloaded.textContent = `Look for ${file} in your downloads, and open it to play.`;
    } catch {
      downloaded.className = 'mistake';
      downloaded.textContent = 'Not downloaded. Check your connection and try again.';
    }
  }

  byId('download', HTMLElement).addEventListener('click', download);
  editor.subscribe(() => (downloaded.textContent = ''));
}

export function offerSnippet(editor: Editor): void {
  const snippet = byId('snippet', HTMLElement);
  const copied = byId('copied', HTMLElement);
  const loaderButtons = byId('loaders', HTMLElement).querySelectorAll('button');
  let loader: Loader = 'script';

  function draw(): void {
    const { markup, notes } = editor.game;
    snippet.textContent = notes.some(stopsCopy)
      ? 'The snippet appears here once the form has no mistake.'
      : writeSnippet(markup, loader);
    copied.textContent = '';
    byId('hint-download', HTMLElement).hidden = !markup.hasHints;
    for (const button of loaderButtons) {
      button.setAttribute('aria-pressed', `${button.value === loader}`);
    }
    for (const steps of document.querySelectorAll<HTMLElement>('[data-loader]')) {
      steps.hidden = steps.dataset.loader !== loader;
    }
  }

  async function copySnippet(): Promise<void> {
    if (!(await isReady(editor, stopsCopy, copied, 'Not copied.'))) return;
    claimStorageKey(editor.design);
    const isCopied = (await copyText(writeSnippet(editor.game.markup, loader))) === 'copied';
    if (!isCopied) getSelection()?.selectAllChildren(snippet);
    copied.textContent = isCopied ? 'Copied.' : 'The snippet is selected, ready for you to copy.';
  }

  for (const button of loaderButtons) {
    button.addEventListener('click', () => {
      loader = button.value as Loader;
      draw();
    });
  }
  byId('copy', HTMLElement).addEventListener('click', copySnippet);
  editor.subscribe(draw);
}
