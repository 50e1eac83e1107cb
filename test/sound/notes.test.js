import { expect } from '@open-wc/testing';
import { createPlayer, stepOf } from '../../packages/element/src/elements/sound/notes.js';

const RATE = 44_100;

/** Renders merges, given as `[seconds, tile]`, and measures the wave. */
async function measure(merges) {
  const context = new OfflineAudioContext(1, Math.ceil(merges.at(-1)[0] + 1) * RATE, RATE);
  const play = createPlayer(context);
  for (const [time, tile] of merges) play([stepOf(tile)], time);
  const wave = (await context.startRendering()).getChannelData(0);

  let [peak, bend, rises, last] = [0, 0, 0, 0];
  for (let at = 2; at < wave.length; at++) {
    peak = Math.max(peak, Math.abs(wave[at]));
    bend = Math.max(bend, Math.abs(wave[at] - 2 * wave[at - 1] + wave[at - 2]));
    if (wave[at - 1] <= 0 && wave[at] > 0) rises++;
    if (wave[at]) last = at / RATE;
  }
  return { peak, bend, rises, last };
}

describe('the notes', () => {
  it('are short and soft, rise with the tile, and have no click', async () => {
    let lower = 0;
    for (let tile = 4; tile <= 65536; tile *= 2) {
      const { peak, bend, rises, last } = await measure([[0, tile]]);
      expect(rises, `the pitch of ${tile}`).to.be.above(lower);
      expect(peak, `the level of ${tile}`).to.be.within(0.1, 0.2);
      expect(last, `the length of ${tile}`).to.be.below(0.3);
      // A pure tone bends by its level times the square of its step in phase, and the attack
      // adds 0.0004. A click bends by as much as the level itself.
      const phaseStep = (2 * Math.PI * rises) / 0.24 / RATE;
      expect(bend, `the bend of ${tile}`).to.be.below(1.3 * peak * phaseStep ** 2 + 0.0005);
      lower = rises;
    }
  });

  it('neither clip nor lag at 60 merges a second', async () => {
    const merges = Array.from({ length: 300 }, (_, n) => [n / 60, 2 ** (2 + (n % 3))]);
    const { peak, bend, last } = await measure(merges);
    expect(peak).to.be.below(0.3);
    expect(bend).to.be.below(0.001);
    expect(last).to.be.below(5.5);
  });
});
