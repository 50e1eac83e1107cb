// Short, soft notes on a pentatonic scale, in which any two sound well together.

const SCALE = [0, 2, 4, 7, 9];
const LOWEST_HERTZ = 262;
const HIGHEST_STEP = 14;

const VOLUME = 0.16;
const ATTACK_SECONDS = 0.01;
const NOTE_SECONDS = 0.24;
/** Notes never start closer than this, so at most four overlap and their sum cannot clip. */
const GAP_SECONDS = 0.07;
/** In very fast play, notes that would lag further behind than this are left out. */
const MAX_DELAY_SECONDS = 0.15;

/** The step of the scale for a merged tile: 0 for a 4, and one more for each doubling. */
export function stepOf(tile: number): number {
  return Math.min(Math.log2(tile) - 2, HIGHEST_STEP);
}

function hertzOf(step: number): number {
  const semitones = 12 * Math.floor(step / SCALE.length) + SCALE[step % SCALE.length];
  return LOWEST_HERTZ * 2 ** (semitones / 12);
}

function playNote(context: BaseAudioContext, step: number, start: number): void {
  const end = start + NOTE_SECONDS;
  const oscillator = new OscillatorNode(context, { frequency: hertzOf(step) });
  const envelope = new GainNode(context, { gain: 0 });
  // A wave that starts or stops at any level but zero is heard as a click.
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(VOLUME, start + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(VOLUME / 50, end - ATTACK_SECONDS)
    .linearRampToValueAtTime(0, end);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(end);
}

/** Returns a function that plays some steps of the scale, one after another. */
export function createPlayer(context: BaseAudioContext): (steps: number[], now?: number) => void {
  let nextStart = 0;
  return (steps, now = context.currentTime) => {
    if (nextStart - now > MAX_DELAY_SECONDS) return;
    // The audio thread runs a little ahead, and would cut into a note that starts at once.
    nextStart = Math.max(nextStart, now + ATTACK_SECONDS);
    for (const step of steps) {
      playNote(context, step, nextStart);
      nextStart += GAP_SECONDS;
    }
  };
}
