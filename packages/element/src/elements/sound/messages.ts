export const SOUND_ENGLISH = {
  /** The button's tooltip. */
  soundSwitch: 'Sound',
  /** The tooltip while the browser blocks the sound until the player taps. */
  soundBlocked: 'Tap for sound',
};

/** Every text of `<tm-sound>`, shown or spoken. */
export type SoundMessages = Readonly<typeof SOUND_ENGLISH>;
