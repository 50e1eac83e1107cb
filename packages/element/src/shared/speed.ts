// How fast a replay or the solver plays, and the button that changes it.

import { html, type TemplateResult } from 'lit';
import { iconButton } from './icon-button.js';
import type { Localizer } from './text/localizer.js';

const SPEEDS = [1, 2, 4, 16];

interface SpeedButton {
  readonly speed: number;
  readonly onChange: (speed: number) => void;
  /** The button shows only while playing, but always takes up its space. */
  readonly isPlaying: boolean;
}

/** Each press chooses the next speed, and after the fastest comes 1 again. */
export function speedButton<Key extends string>(
  localizer: Localizer<Key>,
  label: Key,
  { speed, onChange, isPlaying }: SpeedButton,
): TemplateResult {
  const text = `${localizer.grouped(speed)}×`;
  return iconButton(localizer, label, {
    content: html`<span dir="ltr" translate="no">${text}</span>`,
    className: `speed quiet ${isPlaying ? '' : 'idle'}`,
    values: { speed: text },
    onClick: () => onChange(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]),
  });
}
