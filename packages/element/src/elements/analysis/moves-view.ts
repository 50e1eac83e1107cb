// The four moves with their numbers and slips, and the choice of the tile that follows.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { legalMoves, type Direction } from '../../../../core/src/index.js';
import { isFault } from '../../../../solver/src/grade.js';
import { horizonOf } from '../../../../solver/src/horizon.js';
import type { Grade, Habit, RatedMove } from '../../../../solver/src/index.js';
import { sizeOf } from '../../shared/editing/cells.js';
import { tileChoice } from '../../shared/editing/tile-choice.js';
import { HABIT_KEYS } from '../../shared/habits/messages.js';
import { breaks, isSafe, type JudgedMove } from '../../shared/habits/ranking.js';
import type { SlipPicture } from '../../shared/habits/slip-picture.js';
import { ARROW, icon } from '../../shared/icons.js';
import { BUTTON_ORDER } from '../../shared/keys.js';
import type { TextsController } from '../../shared/text/texts-controller.js';
import type { Step } from './variation.js';
import type { AnalysisMessages } from './messages.js';
import { EFFORTS, type Ratings } from './ratings-controller.js';

type Key = keyof AnalysisMessages;

export type NewTile = 2 | 4 | 'random';

export interface ShownSlip extends SlipPicture {
  readonly habit: Habit;
}

export interface MovesView {
  readonly texts: TextsController<Key>;
  readonly step: Step;
  readonly ratings: Ratings;
  /** The slip of the move that is pointed at, or that awaits its tile. */
  readonly slip?: ShownSlip;
  readonly newTile: NewTile;
  onPlay(direction: Direction): void;
  /** A move is under the pointer or has focus, or none is. */
  onPoint(direction?: Direction): void;
  onNewTile(tile: NewTile): void;
}

const GRADES: Record<Grade, Key> = {
  best: 'analysisAsGood',
  good: 'analysisGood',
  inaccuracy: 'analysisInaccuracy',
  mistake: 'analysisMistake',
  blunder: 'analysisBlunder',
};

export const bestOf = ({ moves }: Ratings): JudgedMove | undefined => moves?.[0];

export const ratingOf = ({ moves }: Ratings, way?: Direction): JudgedMove | undefined =>
  moves?.find(({ direction }) => direction === way);

/** Whether every move is safe, so that only their slips set them apart. */
const isCalm = ({ moves = [] }: Ratings): boolean =>
  moves.length > 0 && moves.every(({ chance }) => isSafe(chance));

function gradeOf(rated: JudgedMove, ratings: Ratings): Key | undefined {
  if (rated === bestOf(ratings)) return 'analysisBest';
  if (isFault(rated.grade)) return GRADES[rated.grade];
  if (rated.slips.length) return 'habitSlip';
  // Where all is lost anyway no move is blamed, but one that has no chance earns no praise either.
  if (rated.chance < 0.005) return undefined;
  return isSafe(rated.chance) ? 'analysisAsGood' : GRADES[rated.grade];
}

/** A narrow button shows only the first, and leaves the slips to the list below it. */
function remarksOn(rated: JudgedMove, ratings: Ratings): Key[] {
  const grade = gradeOf(rated, ratings);
  const slips = rated.slips.map(({ habit }): Key => `${HABIT_KEYS[habit]}Name`);
  return grade ? [grade, ...slips] : [];
}

const percentOf = ({ texts }: MovesView, { chance }: RatedMove): string =>
  texts.localizer.text('analysisPercent', { percent: Math.round(100 * chance) });

/** Why there are no numbers, unless they are only on their way. */
function obstacleOf({ step, ratings }: MovesView): Key | undefined {
  if (step.awaitsTile) return 'analysisPlace';
  if (!step.cells.some(Boolean)) return 'analysisNoTiles';
  if (ratings.hasFailed && !ratings.moves) return 'analysisFailed';
  return ratings.moves?.length === 0 ? 'analysisNoMove' : undefined;
}

/** What a screen reader is told of the position. */
export function verdict(view: MovesView): TemplateResult | typeof nothing {
  const { localizer } = view.texts;
  const obstacle = obstacleOf(view);
  const best = bestOf(view.ratings);
  if (obstacle) return localizer.html(obstacle);
  if (!best) return nothing;
  const direction = localizer.text(best.direction);
  return localizer.html(isCalm(view.ratings) ? 'analysisCalmAdvice' : 'analysisAdvice', {
    direction,
    chance: percentOf(view, best),
  });
}

function moveButton(view: MovesView, direction: Direction): TemplateResult {
  const { localizer } = view.texts;
  const { ratings, step } = view;
  const isBlocked = !step.awaitsTile && !legalMoves(step.cells).includes(direction);
  const canPlay = !step.awaitsTile && !isBlocked;
  const rated = ratingOf(ratings, direction);
  const isBest = rated && rated === bestOf(ratings);
  const remarks: Key[] = rated ? remarksOn(rated, ratings) : isBlocked ? ['analysisBlocked'] : [];
  const figure = rated ? percentOf(view, rated) : canPlay ? '…' : '';
  const [point, leave] = [() => view.onPoint(direction), () => view.onPoint()];
  // A touch fires `pointerleave` before `click`, so its preview would flicker.
  const hover = ({ pointerType }: PointerEvent): void => {
    if (pointerType !== 'touch') point();
  };
  return html`<button
    class="move ${direction} ${rated?.grade ?? ''} ${isBest ? 'primary' : ''}"
    part=${isBest ? 'button move primary' : 'button move'}
    aria-disabled=${!canPlay}
    .style=${`--_chance:${rated?.chance ?? 0}`}
    @click=${() => view.onPlay(direction)}
    @pointerenter=${hover}
    @pointerleave=${leave}
    @focus=${point}
    @blur=${leave}
  >
    <span class="way">
      <span>${icon(ARROW)} <span class="name">${localizer.html(direction)}</span></span>
      <b translate="no">${isCalm(ratings) ? '' : figure}</b>
    </span>
    <small class=${remarks[0] === 'habitSlip' ? 'slip' : ''}
      >${remarks.map((key) => [localizer.html(key), ' '])}</small
    >
    <i ?hidden=${isCalm(ratings)}></i>
  </button>`;
}

/** A row of steps that fill as the solver looks deeper. */
function depthMeter({ texts: { localizer }, ratings: { depth } }: MovesView): TemplateResult {
  const label = localizer.text('analysisDepth', { depth, most: EFFORTS.length });
  return html`<span
    part="depth"
    role="img"
    lang=${localizer.langOf('analysisDepth')}
    title=${label}
    aria-label=${label}
    >${EFFORTS.map((_, step) => html`<i class=${step < depth ? 'done' : ''}></i>`)}</span
  >`;
}

/** Each habit that a move breaks, the most pressing first, with the arrows of those moves. */
function habitList({ texts: { localizer }, ratings }: MovesView): TemplateResult {
  const rows = Object.entries(HABIT_KEYS).flatMap(([habit, key]) => {
    const arrows = BUTTON_ORDER.filter((way) =>
      breaks(ratingOf(ratings, way)?.slips ?? [], habit as Habit),
    ).map((way) => html`<i class=${way}>${icon(ARROW)}</i>`);
    if (!arrows.length) return [];
    return html`<p>
      <b>${arrows}${localizer.html(`${key}Name`)}</b> <span>${localizer.html(key)}</span>
    </p>`;
  });
  const isClean = ratings.moves?.length && !rows.length;
  return html`<div class="lesson">
    ${isClean ? html`<p>${localizer.html('analysisNoSlips')}</p>` : rows}
  </div>`;
}

/** A move that awaits its tile has its slip on the board, so this is where that is explained. */
function promptTemplate({ texts: { localizer }, slip }: MovesView, obstacle: Key): TemplateResult {
  const key = slip && HABIT_KEYS[slip.habit];
  return html`<p id="prompt" part="prompt">
    ${localizer.html(obstacle)}
    ${key && html`<small><b>${localizer.html(`${key}Name`)}</b> ${localizer.html(`${key}Slip`)}</small>`}
  </p>`;
}

export function newTileChoices(view: MovesView): TemplateResult {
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

export function movesTemplate(view: MovesView, isUnseen: boolean): TemplateResult {
  const { localizer } = view.texts;
  const obstacle = obstacleOf(view);
  const moves = horizonOf(sizeOf(view.step.cells));
  // Moves that could not be rated can still be played.
  const isCovered = obstacle && obstacle !== 'analysisFailed';
  const heading = isCalm(view.ratings) ? 'analysisCalm' : 'analysisMeaning';
  const meaning = obstacle && !isCovered ? obstacle : heading;
  return html`<div class="stack ${isUnseen ? 'unseen' : ''}">
    <div part="moves" class=${isCovered ? 'covered' : ''} role="group" aria-labelledby="meaning">
      <p class="meaning" part="help">
        <span id="meaning">${localizer.html(meaning, { moves })}</span> ${depthMeter(view)}
      </p>
      <div class="ways">${BUTTON_ORDER.map((direction) => moveButton(view, direction))}</div>
      ${habitList(view)}
    </div>
    ${isCovered ? promptTemplate(view, obstacle) : nothing}
  </div>`;
}
