import type { HintMessages } from '../../packages/element/src/hint/index.js';
import type { TileMergeGame } from '../../packages/element/src/index.js';
import { byId } from '../page/by-id.js';
import { followLanguage } from '../text/page-text.js';
import { showProblem } from './notice.js';

/** Two plain buttons stand in for `<tm-hint>`, so that the solver is fetched only when wanted. */
export function offerHints(game: TileMergeGame): void {
  const standIns = byId('stand-ins', HTMLElement);

  async function start(action: 'hint' | 'watch'): Promise<void> {
    const loaded = await import('../../packages/element/src/hint/index.js').catch(() => null);
    if (!loaded) return showProblem('loadFailed');
    if (!standIns.isConnected) return;

    const controls = new loaded.TileMergeHint();
    controls.slot = 'actions';
    // Focus would be lost with the button that has it.
    if (standIns.matches(':focus-within')) game.focus({ preventScroll: true });
    standIns.replaceWith(controls);
    // The player may have gone on to the daily game or a replay during the download.
    if (controls.checkVisibility()) controls[action]();
  }

  const hint = byId('hint', HTMLButtonElement);
  const watch = byId('watch', HTMLButtonElement);
  hint.addEventListener('click', () => start('hint'));
  watch.addEventListener('click', () => start('watch'));
  followLanguage(() => {
    const messages: Partial<HintMessages> = game.messages ?? {};
    hint.replaceChildren(hint.children[0], messages.hint ?? 'Hint');
    watch.replaceChildren(watch.children[0], messages.hintWatch ?? 'Watch');
  });
}
