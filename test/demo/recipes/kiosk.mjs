import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { move, parseRecord, toRecord } from '../../../dist/lib/core/src/index.js';
import { play, secondTab, skipInPage, startStaticHost, stateOf, until, visit } from './stage.mjs';

/** No browser lets a test plug in a pad, so this stands where the browser lists them. */
function plugInPad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  window.pad = { index: 1, buttons, axes: [0, 0] };
  navigator.getGamepads = () => [null, window.pad];
}

/** Takes the pad through these states, holding each for a few frames, and then lets go. */
const usePad = (page, ...states) =>
  page.evaluate(async (states) => {
    for (const { button, axes = [0, 0] } of [...states, {}]) {
      window.pad.axes = axes;
      window.pad.buttons.forEach((each, index) => (each.pressed = index === button));
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    }
  }, states);

const A = { button: 0 };

async function assertWelcomes(page, best) {
  await until(page, { phase: 'title', paused: false, score: 0, best });
  assert.equal((await stateOf(page)).moves, 0);
  assert.equal(await page.$('>>> [part~=back], dialog[open]'), null);
}

export function describeKiosk() {
  describe('the kiosk', () => {
    const openKiosk = async (t) => visit(t, await startStaticHost(t), 'kiosk/', plugInPad);

    it('fills the screen, and takes arrows and Enter from title to title', async (t) => {
      const page = await openKiosk(t);
      await page.keyboard.press('Enter');
      await page.waitForSelector(':fullscreen');
      await play(page, 5);
      await page.keyboard.press('Enter');
      await until(page, { paused: true });
      await page.keyboard.press('Enter');
      await until(page, { paused: false });
      // One merge is left in this position.
      await page.$eval('tile-merge-game', (game) => (game.start = '8 8 32 64 128 64 32 16 32'));
      const { best, phase } = await play(page, 20);
      assert.equal(phase, 'over');
      await page.keyboard.press('Enter');
      await assertWelcomes(page, best);

      await play(page, 2);
      for (const key of ['Enter', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
      await assertWelcomes(page, best);
      assert.equal(await page.evaluate(() => localStorage.length), 0);
    });

    it('plays one move for each press of a pad or push of its stick', async (t) => {
      const page = await openKiosk(t);
      await usePad(page, A);
      const { record, phase } = await stateOf(page);
      assert.equal(phase, 'playing');
      for (const button of [12, 15, 13, 14]) await usePad(page, { button });
      const wobble = [0.2, 0.9, 0.5, 0.9].map((x) => ({ axes: [x, 0.1] }));
      await usePad(page, ...wobble, {}, { axes: [0.3, -1] });
      const ways = ['up', 'right', 'down', 'left', 'right', 'up'];
      const expected = ways.reduce((game, way) => move(game, way), parseRecord(record).game);
      assert.equal((await stateOf(page)).record, toRecord(expected));

      await usePad(page, A, { button: 13 }, A);
      await assertWelcomes(page, expected.score);
    });

    it('plays by keys where pads are forbidden', async (t) => {
      const host = await startStaticHost(t, { headers: { 'permissions-policy': 'gamepad=()' } });
      const page = await visit(t, host, 'kiosk/');
      await assert.rejects(page.evaluate(() => navigator.getGamepads()));
      await page.keyboard.press('Enter');
      assert.equal((await play(page, 3)).moves, 3);
    });

    it('takes the A that it asks for from a keyboard too', async (t) => {
      const page = await openKiosk(t);
      await page.keyboard.press('a');
      await until(page, { phase: 'playing' });
      await page.keyboard.press('A');
      await until(page, { paused: true });
    });

    it('goes on from a win with the one button', async (t) => {
      const page = await openKiosk(t);
      await page.$eval('tile-merge-game', (game) => (game.start = '1024 1024 . . . . . . .'));
      await usePad(page, { button: 14 });
      await until(page, { phase: 'won' });
      await usePad(page, A);
      await until(page, { phase: 'playing', paused: false });
    });

    it('pauses when hidden or left alone, and then clears for the next visitor', async (t) => {
      const page = await openKiosk(t);
      const { record, best } = await play(page, 8);
      const tab = await secondTab(page);
      await until(page, { paused: true });
      await assertWelcomes(tab, 0);
      await page.bringToFront();
      await usePad(page, A);
      await until(page, { paused: false, record });

      await skipInPage(page, 41_000);
      await until(page, { paused: true, record });
      await skipInPage(page, 20_000);
      await assertWelcomes(page, best);
      await play(page, 2);
      await page.reload();
      await assertWelcomes(page, 0);
    });
  });
}
