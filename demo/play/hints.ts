import type { HintMessages } from '../../packages/element/src/hint/index.js';
import type { TileMergeGame } from '../../packages/element/src/index.js';
import { byId } from '../page/by-id.js';
import { subscribeToLanguage } from '../text/page-text.js';
import { loadOrWarn } from './notice.js';

/** Shows two plain buttons in place of `<tm-hint>`, so that the solver loads on first use. */
export function setUpHints(game: TileMergeGame): void {
  const placeholders = byId('hint-placeholders', HTMLElement);

  async function start(action: 'hint' | 'watch'): Promise<void> {
    const loaded = await loadOrWarn(import('../../packages/element/src/hint/index.js'));
    if (!loaded || !placeholders.isConnected) return;

    const controls = new loaded.TileMergeHint();
    controls.slot = 'actions';
    // Focus would be lost with the button that has it.
    if (placeholders.matches(':focus-within')) game.focus({ preventScroll: true });
    placeholders.replaceWith(controls);
    // The player may have gone on to the daily game or a replay during the download.
    if (getComputedStyle(controls).display !== 'none') controls[action]();
  }

  const hint = byId('hint', HTMLButtonElement);
  const watch = byId('watch', HTMLButtonElement);
  hint.addEventListener('click', () => start('hint'));
  watch.addEventListener('click', () => start('watch'));
  subscribeToLanguage(() => {
    const messages: Partial<HintMessages> = game.messages ?? {};
    hint.replaceChildren(hint.children[0], messages.hint ?? 'Hint');
    watch.replaceChildren(watch.children[0], messages.hintWatch ?? 'Watch');
  });
}
