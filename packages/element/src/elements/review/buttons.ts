// Which buttons a review offers, in its comment and in the row under that.

import { html, nothing, type TemplateResult } from 'lit';
import { legalMoves } from '../../../../core/src/index.js';
import { iconButton } from '../../shared/icon-button.js';
import { ARROW, BULB, CLOSE, icon, NEXT_MISTAKE, PREVIOUS_MISTAKE } from '../../shared/icons.js';
import { BUTTON_ORDER } from '../../shared/keys.js';
import { playbackSpeedButton, stepButtons, type Transport } from '../../shared/viewer/controls.js';
import type { ReviewKey, ReviewLocalizer } from './messages.js';
import type { Commands, Scene } from './scene.js';

interface Choice {
  readonly label: ReviewKey;
  /** A choice without it is disabled. */
  readonly run?: () => void;
  readonly isPrimary?: boolean;
}

function jumpsOf({ report, move }: Scene, { open }: Commands): [previous: Choice, next: Choice] {
  const goTo = (mistake?: number): Choice['run'] =>
    mistake === undefined ? undefined : () => open(mistake);
  return [
    { label: 'reviewPrevious', run: goTo(report?.mistakeBefore(move)) },
    { label: 'reviewNext', run: goTo(report?.mistakeAfter(move)) },
  ];
}

function choicesOf(scene: Scene, commands: Commands): Choice[] {
  const { move, retry } = scene;
  const [previous, next] = jumpsOf(scene, commands);
  const leave: Choice = { label: 'reviewBackToGame', run: () => commands.open(move) };
  const tryAgain: Choice = { label: 'reviewRetry', run: commands.retry };
  const restart: Choice = { label: 'reviewRestart', run: commands.retry };
  const explain: Choice = scene.isRevealed
    ? { label: 'reviewCompare', run: commands.compare }
    : { label: 'reviewShowAnswer', run: commands.reveal };

  if (scene.hasFailed) return [{ label: 'reviewRetry', run: commands.reviewAgain }];
  if (scene.comparison) return [tryAgain, leave];
  if (retry) {
    if (!retry.movesPlayed) return [{ label: 'reviewRestart' }, explain];
    if (retry.isSolved) return [restart, { ...(next.run ? next : leave), isPrimary: true }];
    return [{ ...restart, isPrimary: true }, explain];
  }
  if (scene.fault) return [{ ...tryAgain, isPrimary: true }, explain];
  return [next, previous].filter(({ run }) => run).slice(0, 1);
}

/** Each puts another button in its place, so a double click presses it once. */
export function choiceButtons(
  localizer: ReviewLocalizer,
  scene: Scene,
  commands: Commands,
): TemplateResult[] {
  return choicesOf(scene, commands).map(
    ({ label, run, isPrimary }) =>
      html`<button
        class=${isPrimary ? 'primary' : ''}
        part=${isPrimary ? 'button primary' : 'button'}
        aria-disabled=${!run || nothing}
        data-once
        @click=${() => run?.()}
      >
        ${localizer.html(label, { move: localizer.grouped(scene.move + 1) })}
      </button>`,
  );
}

/** The buttons step through the game, but in a retry they play. */
export function controlButtons(
  localizer: ReviewLocalizer,
  scene: Scene,
  commands: Commands,
  transport: Transport,
): TemplateResult[] {
  const { retry, comparison, move } = scene;
  const button = (label: ReviewKey, path: string, run: Choice['run']): TemplateResult =>
    iconButton(localizer, label, {
      content: icon(path),
      isDisabled: !run,
      onClick: () => run?.(),
    });
  if (!retry) {
    const [previous, next] = jumpsOf(scene, commands);
    return [
      button('reviewPrevious', PREVIOUS_MISTAKE, previous.run),
      stepButtons(transport, Boolean(comparison)),
      button('reviewNext', NEXT_MISTAKE, next.run),
      transport.playback.isPlaying
        ? playbackSpeedButton(transport)
        : button('reviewWorkOn', BULB, scene.report?.review.moves[0] && commands.begin),
    ];
  }
  const legal = legalMoves(retry.game.cells);
  const moveButtons = BUTTON_ORDER.map((direction) =>
    iconButton(localizer, direction, {
      content: icon(ARROW),
      className: direction,
      isDisabled: !legal.includes(direction),
      onClick: () => void retry.play(direction),
    }),
  );
  return [...moveButtons, button('reviewBackToGame', CLOSE, () => commands.open(move))];
}
