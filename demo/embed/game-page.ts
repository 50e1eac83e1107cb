// The page that a design's link opens. Anyone can write such a link, so it is untrusted input.
import { APPEARANCE_WAIT_MS } from '../page/at-most.js';
import { byId } from '../page/by-id.js';
import { themeOf } from './appearance.js';
import { makeGame, type CustomGame, type Markup } from './custom-game.js';
import type { Design } from './design.js';
import { LinkError, readLink } from './link.js';
import { LiveGame } from './live-game.js';
import { Resources } from './resources.js';
import { claimLinkKey } from './storage-keys.js';
import { pageStylesFor } from './whole-page.js';

function pageMarkupOf({ markup }: CustomGame, design: Design): Markup {
  const attributes = new Map(markup.attributes).set('storage-key', claimLinkKey(design));
  // In a frame, the keys and the scroll position belong to the page around it until a click.
  if (window === top) attributes.set('global-keys', '').set('autofocus', '');
  else attributes.delete('global-keys');
  return { ...markup, attributes };
}

function applyTheme(design: Design): void {
  const theme = themeOf(design);
  const styles = document.createElement('style');
  styles.textContent = pageStylesFor(theme);
  document.head.append(styles);
  document.documentElement.style.colorScheme = theme.scheme;
}

function play(design: Design): void {
  let live: LiveGame | undefined;
  const resources = new Resources(() => show(makeGame(design, resources)), {
    copiesPictures: false,
  });

  // If a picture, theme or language fails or hangs, the game is shown without it.
  function show(game: CustomGame, mayWait = true): void {
    if (!live && game.awaitsAppearance && mayWait) return;
    document.title = byId('name', HTMLElement).textContent = game.name;
    document.documentElement.lang = game.markup.attributes.get('lang') ?? 'en';
    if (live) live.show(pageMarkupOf(game, design));
    else live = new LiveGame(byId('game', HTMLElement), pageMarkupOf(game, design));
  }

  const game = makeGame(design, resources);
  const mistake = game.notes.find(({ kind }) => kind === 'mistake');
  if (mistake) {
    resources.stop();
    throw new LinkError(`Its design has a mistake, at “${mistake.field}”. ${mistake.text}`);
  }
  applyTheme(design);
  show(game);
  setTimeout(() => show(makeGame(design, resources), false), APPEARANCE_WAIT_MS);
}

async function openLink(): Promise<void> {
  try {
    play(await readLink(location.hash));
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    byId('game', HTMLElement).remove();
    byId('cause', HTMLElement).textContent = error.message;
    byId('refusal', HTMLElement).hidden = false;
  }
}

// A second link in the same tab changes only the fragment.
addEventListener('hashchange', () => location.reload());
void openLink();
