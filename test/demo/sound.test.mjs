import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { buildSync } from 'esbuild';
import { ROOT } from '../harness/browser.mjs';
import { closeDialog, openDialog, PHONE, useSite } from './site.mjs';

const RATE = 44_100;

/** Runs in the page. Renders merges, given as `[seconds, tile]`, and measures the wave. */
async function measure(merges, rate) {
  const { createPlayer, stepOf } = await import('/notes.js');
  const context = new OfflineAudioContext(1, (merges.at(-1)[0] + 1) * rate, rate);
  const play = createPlayer(context);
  for (const [time, tile] of merges) play([stepOf(tile)], time);
  const wave = (await context.startRendering()).getChannelData(0);

  let [peak, bend, rises, last] = [0, 0, 0, 0];
  for (let at = 2; at < wave.length; at++) {
    peak = Math.max(peak, Math.abs(wave[at]));
    bend = Math.max(bend, Math.abs(wave[at] - 2 * wave[at - 1] + wave[at - 2]));
    if (wave[at - 1] <= 0 && wave[at] > 0) rises++;
    if (wave[at]) last = at / rate;
  }
  return { peak, bend, rises, last };
}

describe('sound and vibration', () => {
  const entryPoints = [join(ROOT, 'demo/sound/notes.ts')];
  const [notes] = buildSync({ entryPoints, format: 'esm', write: false }).outputFiles;
  const { visit } = useSite({ '/notes.js': notes.text, '/blank.html': '<!doctype html>' });

  it('plays short, soft notes that rise with the tile, with no click', async (t) => {
    const { page } = await visit('/blank.html');
    let lower = 0;
    for (let tile = 4; tile <= 65536; tile *= 2) {
      const { peak, bend, rises, last } = await page.evaluate(measure, [[0, tile]], RATE);
      assert.ok(rises > lower && peak > 0.1 && peak < 0.2 && last < 0.3, `the note of ${tile}`);
      // A pure tone bends by its level times the square of its step in phase, and the attack
      // adds 0.0004. A click bends by as much as the level itself.
      const phaseStep = (2 * Math.PI * rises) / 0.24 / RATE;
      assert.ok(bend < 1.3 * peak * phaseStep ** 2 + 0.0005, `${tile} bends by ${bend}`);
      lower = rises;
    }

    const fast = Array.from({ length: 300 }, (_, n) => [n / 60, 2 ** (2 + (n % 3))]);
    const { peak, bend, last } = await page.evaluate(measure, fast, RATE);
    t.diagnostic(`at 60 merges a second: peak ${peak.toFixed(2)}, bend ${bend.toFixed(4)}`);
    assert.ok(peak < 0.3 && bend < 0.001 && last < 5.5);
  });

  it('is off until chosen, answers merges alone, and stops when turned off', async () => {
    const prepare = (page) =>
      page.evaluateOnNewDocument(() => {
        window.played = [];
        const { start } = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function (time) {
          window.played.push('note');
          start.call(this, time);
        };
        navigator.vibrate = () => window.played.push('pulse');
      });
    const { page, problems } = await visit('', { prepare, viewport: PHONE });
    let deals = 0;
    const feedbackOf = async (key) => {
      const setup = { start: '2 2 . / . . . / . . .', seed: `${deals++}` };
      await page.$eval('#game', (game, setup) => void Object.assign(game, setup), setup);
      await page.keyboard.press(key);
      return page.evaluate(() => window.played.splice(0).sort());
    };
    const toggleBoth = async () => {
      await openDialog(page, '#open-settings');
      await page.tap('#sound');
      await page.tap('#vibration');
      await closeDialog(page);
    };

    assert.deepEqual(await feedbackOf('ArrowLeft'), []);
    await toggleBoth();
    await page.waitForNetworkIdle({ idleTime: 100 });
    assert.deepEqual(await feedbackOf('ArrowLeft'), ['note', 'pulse']);
    assert.deepEqual(await feedbackOf('ArrowDown'), []);
    await toggleBoth();
    assert.deepEqual(await feedbackOf('ArrowLeft'), []);
    assert.deepEqual(problems, []);
  });
});
