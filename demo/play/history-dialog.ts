import { html, render, type TemplateResult } from 'lit';
import type { Game } from '../../packages/core/src/index.js';
import { dailyDateOf, today } from '../data/dates.js';
import { parseOwnRecord, type PlayedGame } from '../data/played-games.js';
import { prune } from '../data/prune.js';
import { byId } from '../page/by-id.js';
import { onOtherTabWrite } from '../page/storage.js';
import type { Texts } from '../text/en.js';
import { subscribeToLanguage, translate } from '../text/page-text.js';
import { backupPanel } from './backup-panel.js';
import { calendar, firstOfMonth } from './calendar.js';
import { returnToGame } from './dialogs.js';
import type { Modes } from './modes.js';
import { showNotice } from './notice.js';
import { statistics } from './statistics.js';
import type { Viewer } from './viewer.js';

const TABS = ['statistics', 'calendar', 'backup'] as const;
const COUNTDOWN_MS = 20_000;

interface State {
  readonly tab: (typeof TABS)[number];
  readonly size: number;
  readonly month: string;
  readonly importOutcome?: keyof Texts;
}

function continueGame(modes: Modes, played: PlayedGame): void {
  const date = dailyDateOf(played);
  if (date) {
    modes.openDaily(date);
    modes.resumeAttempt();
    return;
  }
  modes.openClassic(played.size);
  const { game } = modes;
  const { record = '', moves = 0 } = played.progress ?? {};
  const isOnBoard = game.game.setup.seed === played.seed && game.game.moves >= moves;
  if (!isOnBoard && !game.restore(record, { maxMoves: Infinity }).ok) showNotice('recordDamaged');
}

/** The player's statistics, calendar and backup. It opens on what belongs to the current mode. */
export function openHistoryDialog(modes: Modes, viewer: Viewer, tab?: State['tab']): void {
  const dialog = byId('history-dialog', HTMLDialogElement);
  if (dialog.open) return;
  let state: State = {
    tab: tab ?? (modes.date ? 'calendar' : 'statistics'),
    size: modes.game.size,
    month: firstOfMonth(modes.date ?? today()),
  };

  function update(change: Partial<State>): void {
    state = { ...state, ...change };
    draw();
  }

  function view({ progress }: PlayedGame, show: (game: Game) => void): void {
    const game = parseOwnRecord(progress?.record);
    viewer.close();
    returnToGame(modes.game);
    if (game) show(game);
    else showNotice('recordDamaged');
  }

  const panels = {
    statistics: () =>
      statistics(state.size, {
        showSize: (size) => update({ size }),
        replay: (played) => view(played, (game) => viewer.showReplay(game, 'ownGame')),
        review: (played) => view(played, (game) => viewer.showReview(game)),
        continue: (game) => continueGame(modes, game),
      }),
    calendar: () =>
      calendar(state.month, {
        showMonth: (month) => update({ month }),
        openDay: (date) => modes.openDaily(date),
      }),
    backup: () =>
      backupPanel(modes, state.importOutcome, (importOutcome) => update({ importOutcome })),
  };

  function draw(): void {
    const tabButton = (each: State['tab']): TemplateResult =>
      html`<button aria-pressed=${each === state.tab} @click=${() => update({ tab: each })}>
        ${translate(each)}
      </button>`;
    const content = html`<div class="switch">${TABS.map(tabButton)}</div>
      ${panels[state.tab]()}`;
    render(content, byId('history-content', HTMLElement));
  }

  const closing = new AbortController();
  const timer = setInterval(draw, COUNTDOWN_MS);
  const stopDrawing = (): void => {
    closing.abort();
    clearInterval(timer);
  };
  prune(modes.date);
  subscribeToLanguage(draw, closing.signal);
  onOtherTabWrite(draw, closing.signal);
  dialog.addEventListener('close', stopDrawing, { once: true });
  dialog.showModal();
}
