// The buttons that step through a game.

import { html, type TemplateResult } from 'lit';
import { iconButton } from '../icon-button.js';
import { BACK, FORWARD, icon, PAUSE, PLAY } from '../icons.js';
import { speedButton } from '../speed.js';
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

/** Back, Play and Forward. */
export function stepButtons(transport: Transport, isPlayPrimary = true): TemplateResult {
  const { steps, playback, localizer } = transport;
  return html`${iconButton(localizer, 'replayBack', {
    content: icon(BACK),
    isDisabled: steps.at === steps.first,
    onClick: () => transport.stepBy(-1),
  })}
  ${iconButton(localizer, playback.isPlaying ? 'replayPause' : 'replayPlay', {
    content: icon(playback.isPlaying ? PAUSE : PLAY),
    className: 'play',
    parts: isPlayPrimary ? 'primary' : '',
    isDisabled: steps.first === steps.last,
    onClick: transport.togglePlay,
  })}
  ${iconButton(localizer, 'replayForward', {
    content: icon(FORWARD),
    isDisabled: steps.at === steps.last,
    onClick: () => transport.stepBy(1),
  })}`;
}

export function playbackSpeedButton({ playback, localizer }: Transport): TemplateResult {
  const onChange = (speed: number): void => playback.setSpeed(speed);
  const { speed, isPlaying } = playback;
  return speedButton(localizer, 'replaySpeed', { speed, onChange, isPlaying });
}
