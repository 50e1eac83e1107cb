export const SOUND_ENGLISH = {
  soundSwitch: 'Sound',
  /** Shown while the browser holds the sound back. */
  soundBlocked: 'Tap for sound',
};

/** Every text of `<tm-sound>`, shown or spoken. */
export type SoundMessages = Readonly<typeof SOUND_ENGLISH>;
