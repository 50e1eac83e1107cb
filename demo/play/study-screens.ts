// The replay, the review and the analysis. Each has a board of its own, and leaves the player's alone.

import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { TileMergeAnalysis } from 'tile-merge-game/analysis';
import { toRecord, undo, type Game } from 'tile-merge-game/core';
import type { FirstTextKey } from '../text/en.js';
import { translate } from '../text/page-text.js';
import { addressOf, type AnalysisScreen, type RecordScreen, type Screen } from './address.js';
import { gameOnShow } from './game-on-show.js';
import { isSpoiler } from './game-screens.js';
import { LESSONS, type Lesson } from './learn/lessons.js';
import { amendScreen, go } from './navigation.js';
import { state } from './state.js';

const shown = (): RecordScreen & { game: Game } => ({
  ...(state.screen as RecordScreen),
  game: state.recorded as Game,
});

function onStep({ detail: { move } }: CustomEvent<{ move: number }>): void {
  const screen = state.screen as RecordScreen;
  // A replay also fires this for its opening position, which the address has already.
  if (screen.name === 'review' || move !== (screen.move ?? 0)) amendScreen({ ...screen, move });
}

const link = (text: FirstTextKey, screen: Screen): TemplateResult =>
  html`<a slot="actions" class="button" href=${addressOf(screen)}>${translate(text)}</a>`;

export function replayScreen(): TemplateResult {
  const { record, move, game } = shown();
  // From the start, the review picks its own first move.
  const review = link('review', { name: 'review', record, move: move || undefined });
  return html`<div class="stage card">
    <tm-replay
      class="themed ${state.settings.theme}"
      data-takes-focus
      .record=${record}
      .move=${move}
      .faces=${state.theme.faces}
      @replay-change=${onStep}
    >
      ${isSpoiler() ? nothing : review}
      ${link('tryDeal', { name: 'deal', record: toRecord(undo(game, game.moves)) })}
    </tm-replay>
  </div>`;
}

/** A link to a lesson. The review shows only the link for the habit that it advises. */
const lessonLink = ({ id }: Lesson): TemplateResult =>
  html`<a slot="habit-${id}" href=${addressOf({ name: 'learn', lesson: id })}
    >${translate('lesson')}</a
  >`;

export function reviewScreen(): TemplateResult {
  const { record, move, habit } = shown();
  return html`<div class="stage card">
    <tm-review
      class="themed ${state.settings.theme}"
      data-takes-focus
      .move=${move}
      .habit=${habit}
      .record=${record}
      .faces=${state.theme.faces}
      @replay-change=${onStep}
    >
      ${LESSONS.map(lessonLink)}
    </tm-review>
  </div>`;
}

async function playFromHere(event: CustomEvent<{ position: string }>): Promise<void> {
  event.preventDefault();
  await go({ name: 'position', position: event.detail.position });
  // An earlier game from this position becomes the last game.
  if (state.screen.name === 'position') gameOnShow()?.newGame();
}

export function analysisScreen(): TemplateResult {
  const { position, line } = state.screen as AnalysisScreen;
  const follow = ({ target }: Event): void => {
    const { position = '', line } = target as TileMergeAnalysis;
    amendScreen({ name: 'analysis', position, line });
  };
  // When the player comes back from "Play from here", that game is still in the page.
  const practice = document.querySelector('.position-screen') && gameOnShow()?.record;
  const addPractice = (analysis?: Element): void => {
    if (practice) (analysis as TileMergeAnalysis | undefined)?.addMoves(practice);
  };
  return html`<div class="stage card">
    <tm-analysis
      class="themed ${state.settings.theme}"
      data-takes-focus
      .position=${position}
      .line=${line}
      .faces=${state.theme.faces}
      @position-change=${follow}
      @analysis-play=${playFromHere}
      ${ref(addPractice)}
    ></tm-analysis>
  </div>`;
}
