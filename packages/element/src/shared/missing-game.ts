import { createWarn } from './warn.js';

/** A page may add its scripts one by one, after it has loaded. */
const GRACE_MS = 2000;

/** For a classic script that needs the game's script too: warns if that is never loaded. */
export function warnWithoutGameScript(tag: string): void {
  const check = (): void => {
    if (customElements.get('tile-merge-game')) return;
    createWarn(tag)('needs the game, which is not loaded: add tile-merge-game.min.js to the page');
  };
  const checkSoon = (): unknown => setTimeout(check, GRACE_MS);
  if (document.readyState === 'complete') checkSoon();
  else addEventListener('load', checkSoon);
}
