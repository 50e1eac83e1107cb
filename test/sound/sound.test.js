import { expect } from '@open-wc/testing';
import { addVibration, canVibrate } from '../../packages/element/src/elements/sound/index.js';
import { expectNoAxeFindings } from '../element/legibility.js';
import {
  add,
  afterTest,
  centreOf,
  create,
  PAIRS,
  part,
  playing,
  settled,
  until,
} from '../element/stage.js';
import { mouse, press } from '../harness/input.js';

function replace(owner, name, value) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  afterTest(() => (original ? Object.defineProperty(owner, name, original) : delete owner[name]));
}

/** Stands in for a speaker, which a test machine lacks. As on iOS, only a tap starts it. */
function listenToNotes() {
  const notes = [];
  let tap;
  const noteTap = (event) => (tap = event);
  addEventListener('click', noteTap, true);
  afterTest(() => removeEventListener('click', noteTap, true));
  class TapStartedContext extends OfflineAudioContext {
    state = 'suspended';
    constructor() {
      super(1, 1, 44_100);
    }
    async resume() {
      const isInTap = tap && tap.eventPhase !== Event.NONE;
      if (isInTap) this.state = 'running';
    }
    async close() {
      this.state = 'closed';
    }
  }
  replace(window, 'AudioContext', TapStartedContext);
  replace(navigator, 'userActivation', { isActive: true });
  replace(OscillatorNode.prototype, 'start', function () {
    notes.push(Math.round(this.frequency.value));
  });
  replace(OscillatorNode.prototype, 'stop', () => undefined);
  return notes;
}

async function withSwitch(attributes) {
  const game = await playing(PAIRS, attributes);
  const sound = add(create('tm-sound', { slot: 'actions' }), game);
  await settled(sound);
  await settled(game);
  const button = part(sound, 'button');
  const tap = async () => {
    await mouse.click(centreOf(button));
    await settled(sound);
  };
  return { game, button, tap };
}

describe('<tm-sound>', () => {
  it('is off until pressed, answers merges alone, and stops when pressed again', async () => {
    const notes = listenToNotes();
    const { game, button, tap } = await withSwitch();
    const notesOf = async (key) => {
      game.newGame();
      await press(key);
      return notes.splice(0);
    };
    expect(await notesOf('ArrowLeft')).to.eql([]);
    await tap();
    expect(button.getAttribute('aria-pressed')).to.equal('true');
    expect(await notesOf('ArrowLeft')).to.eql([262]);
    expect(await notesOf('ArrowDown')).to.eql([]);
    await expectNoAxeFindings(game);
    await tap();
    expect(await notesOf('ArrowLeft')).to.eql([]);
  });

  it('remembers the choice, and asks for the tap that a browser waits for', async () => {
    const notes = listenToNotes();
    const first = await withSwitch();
    await first.tap();
    first.game.remove();

    const { game, button, tap } = await withSwitch();
    expect(button.getAttribute('aria-pressed')).to.equal('true');
    game.move('left');
    await until(() => button.title === 'Tap for sound');
    await tap();
    expect([button.title, button.getAttribute('aria-pressed')]).to.eql(['Sound', 'true']);
    expect(notes, 'a note that was held back').to.eql([]);
    game.move('left');
    expect(notes).to.eql([294]);
  });

  it('stores nothing in a game with no-storage', async () => {
    listenToNotes();
    const { button, tap } = await withSwitch({ 'no-storage': '' });
    await tap();
    expect(button.getAttribute('aria-pressed')).to.equal('true');
    expect(localStorage.length).to.equal(0);
  });

  it("takes its text from the game's messages", async () => {
    const { button } = await withSwitch({ messages: '{ "soundSwitch": "Ton" }' });
    expect(button.getAttribute('aria-label')).to.equal('Ton');
  });
});

describe('vibration', () => {
  it("pulses for the player's own merges, until its signal aborts", async () => {
    const pulses = [];
    replace(navigator, 'vibrate', (length) => pulses.push(length));
    const game = await playing(PAIRS);
    const vibration = new AbortController();
    addVibration(game, vibration.signal);
    const { record } = game;
    game.move('left');
    game.move('left');
    game.load(record);
    game.move('left');
    game.unload();
    vibration.abort();
    game.newGame();
    game.move('left');
    expect(pulses).to.eql([8, 10]);
  });

  for (const [browser, userAgent, expected] of [
    ['Chrome', 'Mozilla/5.0 (Linux; Android 10; K) Chrome/120.0.0.0 Mobile Safari/537.36', true],
    ['Firefox', 'Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0', false],
  ]) {
    it(`is ${expected ? '' : 'not '}offered in ${browser} for Android`, () => {
      replace(navigator, 'vibrate', () => true);
      replace(navigator, 'maxTouchPoints', 5);
      replace(navigator, 'userAgent', userAgent);
      expect(canVibrate()).to.equal(expected);
    });
  }
});
