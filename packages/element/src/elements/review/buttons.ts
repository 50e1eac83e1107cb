// Which buttons a review offers, in its comment and in the row under that.

import { html, nothing, type TemplateResult } from 'lit';
import { legalMoves } from '../../../../core/src/index.js';
import { iconButton } from '../../shared/icon-button.js';
import { ARROW, BULB, CLOSE, icon, NEXT_MISTAKE, PREVIOUS_MISTAKE } from '../../shared/icons.js';
import { BUTTON_ORDER } from '../../shared/keys.js';
import { playbackSpeedButton, stepButtons, type Transport } from '../../shared/viewer/controls.js';
import type { ReviewKey, ReviewLocalizer } from './messages.js';
import type { Commands, Scene } from './scene.js';

/** A button without one is disabled. */
type Run = (() => void) | false | undefined;

/** Whether the player has a fault in front of them, and no right move for it on the board. */
const hasTask = ({ fault, retry }: Scene): boolean =>
  Boolean(fault) && !(retry?.solution && retry.movesPlayed);

/** The same three stand in the same places at every move, so that none changes under a finger. */
export function choiceButtons(
  localizer: ReviewLocalizer,
  scene: Scene,
  commands: Commands,
): TemplateResult[] {
  const { fault, retry, comparison, isRevealed, hasFailed } = scene;
  const button = (label: ReviewKey, run: Run, isPrimary = false): TemplateResult =>
    html`<button
      class=${run && isPrimary ? 'primary' : ''}
      part=${run && isPrimary ? 'button primary' : 'button'}
      aria-disabled=${!run || nothing}
      @click=${run || nothing}
    >
      ${localizer.html(label)}
    </button>`;
  if (hasFailed) return [button('reviewRetry', commands.reviewAgain)];
  if (!scene.report?.marked.length) return [];
  const hasMoved = Boolean(retry?.movesPlayed);
  return [
    button(
      'reviewRetry',
      fault && (!retry || hasMoved) && commands.retry,
      hasTask(scene) && !comparison,
    ),
    button('reviewShowAnswer', fault && (!isRevealed || hasMoved) && commands.reveal),
    button('reviewCompare', fault && !comparison && commands.compare),
  ];
}

/** Ends a retry or a comparison. Text replaces it, so a double click presses nothing else. */
export function leaveButton(
  localizer: ReviewLocalizer,
  { retry, comparison, move }: Scene,
  { open }: Commands,
): TemplateResult | undefined {
  return (
    (retry ?? comparison) &&
    iconButton(localizer, 'reviewBackToGame', {
      content: icon(CLOSE),
      className: 'leave quiet',
      onClick: () => open(move),
    })
  );
}

/** The first four step through the game, but in a retry they play. The last two keep their places. */
export function controlButtons(
  localizer: ReviewLocalizer,
  scene: Scene,
  { open, begin }: Commands,
  transport: Transport,
): TemplateResult {
  const { report, retry, comparison, move } = scene;
  const { isPlaying } = transport.playback;
  const button = (label: ReviewKey, path: string, run: Run, parts = ''): TemplateResult =>
    iconButton(localizer, label, {
      content: icon(path),
      parts: run ? parts : '',
      isDisabled: !run,
      onClick: () => run && run(),
    });
  const goTo = (mistake?: number): Run => mistake !== undefined && (() => open(mistake));
  const firstFour = retry
    ? BUTTON_ORDER.map((direction) =>
        iconButton(localizer, direction, {
          content: icon(ARROW),
          className: direction,
          isDisabled: !legalMoves(retry.game.cells).includes(direction),
          onClick: () => void retry.play(direction),
        }),
      )
    : [
        button('reviewPrevious', PREVIOUS_MISTAKE, goTo(report?.mistakeBefore(move))),
        stepButtons(transport, Boolean(comparison)),
      ];
  const nextParts = hasTask(scene) || isPlaying ? '' : 'primary';
  return html`${firstFour}
  ${button('reviewNext', NEXT_MISTAKE, goTo(report?.mistakeAfter(move)), nextParts)}
  ${isPlaying ? playbackSpeedButton(transport) : button('reviewWorkOn', BULB, report?.review.moves[0] && begin)}`;
}
