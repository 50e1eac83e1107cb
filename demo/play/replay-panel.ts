import type { TileMergeGame } from '../../packages/element/src/index.js';
import { byId } from '../page/by-id.js';
import { subscribeToLanguage, translate } from '../text/page-text.js';
import type { Replay } from './replay.js';

/** Shows the replay's controls while there is a shared game. */
export function setUpReplayPanel(replay: Replay, game: TileMergeGame): void {
  const panel = byId('replay', HTMLElement);
  const toggle = byId('replay-toggle', HTMLButtonElement);
  const slider = byId('replay-slider', HTMLInputElement);

  function draw(): void {
    const { shared, position, isPlaying } = replay;
    panel.hidden = !shared;
    document.body.classList.toggle('replaying', Boolean(shared));
    if (!shared) return;

    const progress = translate('replayMove', { move: position, moves: shared.moves });
    byId('replay-heading', HTMLElement).textContent = translate('replayScore', {
      score: shared.score,
    });
    byId('replay-progress', HTMLElement).textContent = progress;
    slider.max = `${shared.moves}`;
    slider.value = `${position}`;
    slider.setAttribute('aria-valuetext', progress);
    toggle.setAttribute('aria-label', translate(isPlaying ? 'replayPause' : 'replayPlay'));
    toggle.classList.toggle('playing', isPlaying);
  }

  toggle.addEventListener('click', () => (replay.isPlaying ? replay.pause() : replay.play()));
  byId('replay-back', HTMLElement).addEventListener('click', () => replay.step(-1));
  byId('replay-forward', HTMLElement).addEventListener('click', () => replay.step(1));
  slider.addEventListener('input', () => replay.seek(slider.valueAsNumber));
  byId('replay-try', HTMLElement).addEventListener('click', () => {
    replay.seek(0);
    game.focus();
  });
  replay.addEventListener('change', draw);
  subscribeToLanguage(draw);
}
