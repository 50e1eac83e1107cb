// The buttons that step through a game.

import { html, nothing, type TemplateResult } from 'lit';
import type { Localizer } from '../text/localizer.js';
import type { ViewerKey } from './messages.js';
import type { Playback, Steps } from './playback.js';

export interface Transport {
  readonly steps: Steps;
  readonly playback: Playback;
  readonly localizer: Localizer<ViewerKey>;
  seek(to: number): void;
  stepBy(count: number): void;
  togglePlay(): void;
}

/** It points up. The class of a direction, on its parent, turns it. */
export const ARROW_ICON = 'M10 17V3M4 9l6-6 6 6';

const ICONS = {
  replayBack: 'M13 4l-6 6 6 6',
  replayForward: 'M7 4l6 6-6 6',
  replayPlay: 'M6 4v12l10-6z',
  replayPause: 'M6.5 4v12M13.5 4v12',
};

export const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 20 20" aria-hidden="true"><path d=${path} /></svg>`;

interface IconButton {
  readonly content: TemplateResult | string;
  readonly onClick: () => void;
  readonly isDisabled?: boolean;
  readonly isPrimary?: boolean;
  readonly className?: string;
  readonly values?: Record<string, string>;
}

/** A disabled button would drop the focus that it has, so this one only says that it is disabled. */
export function iconButton<Key extends string>(
  localizer: Localizer<Key>,
  label: Key,
  { content, onClick, isDisabled, isPrimary, className = '', values }: IconButton,
): TemplateResult {
  return html`<button
    class="${className} ${isPrimary ? 'primary' : ''}"
    part=${isPrimary ? 'button primary' : 'button'}
    lang=${localizer.langOf(label)}
    title=${localizer.text(label, values)}
    aria-label=${localizer.text(label, values)}
    aria-disabled=${isDisabled || nothing}
    @click=${() => isDisabled || onClick()}
  >
    ${content}
  </button>`;
}

/** Back, Play and Forward. */
export function stepButtons(transport: Transport, isPlayPrimary = true): TemplateResult {
  const { steps, playback, localizer } = transport;
  const toggle = playback.isPlaying ? 'replayPause' : 'replayPlay';
  return html`${iconButton(localizer, 'replayBack', {
    content: icon(ICONS.replayBack),
    isDisabled: steps.at === steps.first,
    onClick: () => transport.stepBy(-1),
  })}
  ${iconButton(localizer, toggle, {
    content: icon(ICONS[toggle]),
    className: 'play',
    isPrimary: isPlayPrimary,
    isDisabled: steps.first === steps.last,
    onClick: transport.togglePlay,
  })}
  ${iconButton(localizer, 'replayForward', {
    content: icon(ICONS.replayForward),
    isDisabled: steps.at === steps.last,
    onClick: () => transport.stepBy(1),
  })}`;
}

export function speedButton({ playback, localizer }: Transport): TemplateResult {
  const speed = `${localizer.grouped(playback.speed)}×`;
  return iconButton(localizer, 'replaySpeed', {
    content: html`<span .textContent=${speed}></span>`,
    className: 'speed',
    values: { speed },
    onClick: () => playback.nextSpeed(),
  });
}
