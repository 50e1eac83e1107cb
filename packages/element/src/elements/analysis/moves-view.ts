// The four moves with their numbers, and the choice of the tile that follows.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { legalMoves, type Direction } from '../../../../core/src/index.js';
import { horizonOf } from '../../../../solver/src/horizon.js';
import type { Grade, RatedMove } from '../../../../solver/src/index.js';
import { sizeOf } from '../../shared/editing/cells.js';
import { tileChoice } from '../../shared/editing/tile-choice.js';
import { ARROW, icon } from '../../shared/icons.js';
import { BUTTON_ORDER } from '../../shared/keys.js';
import type { TextsController } from '../../shared/text/texts-controller.js';
import type { Step } from './variation.js';
import type { AnalysisMessages } from './messages.js';
import type { Ratings } from './ratings-controller.js';

type Key = keyof AnalysisMessages;

export type NewTile = 2 | 4 | 'random';

export interface MovesView {
  readonly texts: TextsController<Key>;
  readonly step: Step;
  readonly ratings: Ratings;
  readonly newTile: NewTile;
  onPlay(direction: Direction): void;
  onNewTile(tile: NewTile): void;
}

const GRADES: Record<Grade, Key> = {
  best: 'analysisAsGood',
  good: 'analysisGood',
  inaccuracy: 'analysisInaccuracy',
  mistake: 'analysisMistake',
  blunder: 'analysisBlunder',
};

export const bestOf = (ratings: Ratings): RatedMove | undefined =>
  ratings === 'failed' ? undefined : ratings?.[0];

function gradeOf(rated: RatedMove, ratings: Ratings): Key | undefined {
  if (rated === bestOf(ratings)) return 'analysisBest';
  // Where all is lost anyway no move is blamed, but one that has no chance earns no praise either.
  const isPraise = rated.grade === 'best' || rated.grade === 'good';
  return isPraise && rated.chance < 0.005 ? undefined : GRADES[rated.grade];
}

const percentOf = ({ texts }: MovesView, { chance }: RatedMove): string =>
  texts.localizer.text('analysisPercent', { percent: Math.round(100 * chance) });

/** Why there are no numbers, unless they are only on their way. */
function obstacleOf({ step, ratings }: MovesView): Key | undefined {
  if (step.awaitsTile) return 'analysisPlace';
  if (!step.cells.some(Boolean)) return 'analysisNoTiles';
  if (ratings === 'failed') return 'analysisFailed';
  return ratings?.length === 0 ? 'analysisNoMove' : undefined;
}

/** What a screen reader is told of the position. */
export function verdict(view: MovesView): TemplateResult | typeof nothing {
  const { localizer } = view.texts;
  const obstacle = obstacleOf(view);
  const best = bestOf(view.ratings);
  if (obstacle) return localizer.html(obstacle);
  if (!best) return nothing;
  const direction = localizer.text(best.direction);
  return localizer.html('analysisAdvice', { direction, chance: percentOf(view, best) });
}

function moveButton(view: MovesView, direction: Direction): TemplateResult {
  const { localizer } = view.texts;
  const { ratings, step } = view;
  const isLegal = legalMoves(step.cells).includes(direction);
  const rated = ratings === 'failed' ? undefined : ratings?.find((m) => m.direction === direction);
  const isBest = rated && rated === bestOf(ratings);
  const remark = isLegal ? rated && gradeOf(rated, ratings) : 'analysisBlocked';
  return html`<button
    class="move ${direction} ${rated?.grade ?? ''} ${isBest ? 'primary' : ''}"
    part=${isBest ? 'button move primary' : 'button move'}
    aria-disabled=${!isLegal}
    .style=${`--_chance:${rated?.chance ?? 0}`}
    @click=${() => view.onPlay(direction)}
  >
    <span class="way">${icon(ARROW)}${localizer.html(direction)}</span>
    <b translate="no">${rated ? percentOf(view, rated) : isLegal ? '…' : '–'}</b>
    <small>${remark ? localizer.html(remark) : nothing}</small>
    <i></i>
  </button>`;
}

function newTileChoices(view: MovesView): TemplateResult {
  const { texts, newTile } = view;
  const tile = (value: 2 | 4): TemplateResult =>
    tileChoice('new-tile', value, newTile === value, () => view.onNewTile(value), texts);
  return html`<div class="new-tile" role="radiogroup" aria-labelledby="new-tile">
    <span id="new-tile">${texts.localizer.html('analysisNewTile')}</span>
    ${tile(2)}${tile(4)}
    <label class="choice">
      <input
        type="radio"
        name="new-tile"
        .checked=${live(newTile === 'random')}
        @change=${() => view.onNewTile('random')}
      />
      <span class="swatch word">${texts.localizer.html('analysisRandom')}</span>
    </label>
  </div>`;
}

export function movesTemplate(view: MovesView): TemplateResult {
  const { localizer } = view.texts;
  const obstacle = obstacleOf(view);
  const moves = horizonOf(sizeOf(view.step.cells));
  // Moves that could not be rated can still be played.
  const isCovered = obstacle && obstacle !== 'analysisFailed';
  return html`<div class="stack">
      <div part="moves" class=${isCovered ? 'unseen' : ''} role="group" aria-labelledby="meaning">
        <p id="meaning" part="help">
          ${localizer.html(obstacle && !isCovered ? obstacle : 'analysisMeaning', { moves })}
        </p>
        <div class="ways">${BUTTON_ORDER.map((direction) => moveButton(view, direction))}</div>
      </div>
      ${isCovered ? html`<p id="prompt" part="prompt">${localizer.html(obstacle)}</p>` : nothing}
    </div>
    ${newTileChoices(view)}
    <p id="keys" part="help">${localizer.html('analysisKeys')}</p>`;
}
