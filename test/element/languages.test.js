import { expect } from '@open-wc/testing';
import { registerTranslation } from '../../packages/element/src/shared/text/translations.js';
import ar from '../../packages/element/src/locales/ar.js';
import de from '../../packages/element/src/locales/de.js';
import es from '../../packages/element/src/locales/es.js';
import fr from '../../packages/element/src/locales/fr.js';
import ja from '../../packages/element/src/locales/ja.js';
import pt from '../../packages/element/src/locales/pt.js';
import zh from '../../packages/element/src/locales/zh.js';
import { ENGLISH } from '../../packages/element/src/shared/text/messages.js';
import { mouse, press } from '../harness/input.js';
import { expectTextInside } from './legibility.js';
import {
  add,
  button,
  create,
  drawn,
  drawnTexts,
  findAll,
  mount,
  NEARLY_OVER,
  NEARLY_WON,
  PAIRS,
  part,
  parts,
  playing,
  rootsOf,
  settled,
  textOf,
  warnings,
  wordsIn,
} from './stage.js';

/** Takes a game through every screen, and calls `check` on each. */
async function onEveryScreen(game, check) {
  for (const act of [
    () => (game.start = NEARLY_WON),
    () => game.move('left'),
    () => game.newGame(),
    () => game.load(game.record),
    () => Object.assign(game, { start: NEARLY_OVER }).move('left'),
  ]) {
    act();
    check(await settled(game));
  }
}

describe('languages', () => {
  for (const [lang, messages] of Object.entries({ ar, de, es, fr, ja, pt, zh })) {
    it(`${lang} fits in 220px with the board uncovered`, async () => {
      const game = await mount(
        { lang, messages: JSON.stringify(messages) },
        add(create('div', { style: 'width: 220px' })),
      );
      const height = game.offsetHeight;
      await onEveryScreen(game, () => {
        for (const name of ['score', 'best', 'help', 'button', 'overlay']) {
          for (const each of parts(game, name)) expectTextInside(each);
        }
        if (game.phase === 'won' || game.phase === 'over') {
          const panel = part(game, 'overlay').lastElementChild.getBoundingClientRect();
          expect(part(game, 'board').getBoundingClientRect().bottom).to.be.below(panel.top);
        }
        expect([game.scrollWidth, game.offsetHeight]).to.eql([220, height]);
      });
      expect(warnings).to.eql([]);
    });
  }

  it('follows a registered translation by lang, whenever either comes, under its own messages', async () => {
    const page = add(create('div', { lang: 'sv-FI' }));
    const game = await playing(PAIRS, {}, page.attachShadow({ mode: 'open' }));
    const seen = [];
    for (const act of [
      () => registerTranslation('SV', { score: 'Poäng', best: 'Bäst' }),
      () => registerTranslation('sv_FI', { best: 'Rekord' }),
      () => (game.messages = { score: 'Mina' }),
      () => (page.lang = 'sv'),
      () => (page.lang = 'da'),
    ]) {
      act();
      await settled(game);
      seen.push(
        ['score', 'best'].map((name) => part(game, name).firstElementChild.textContent).join(),
      );
    }
    expect(seen).to.eql(['Poäng,Bäst', 'Poäng,Rekord', 'Mina,Rekord', 'Mina,Bäst', 'Mina,Best']);
    expect(() => registerTranslation('', {})).to.throw('lang must be a language');
    expect(() => registerTranslation('sv')).to.throw('texts must be an object');
  });

  it('has no text, shown or spoken, that is not from messages', async () => {
    const messages = Object.fromEntries(Object.keys(ENGLISH).map((key) => [key, '§']));
    await onEveryScreen(await mount({ messages: JSON.stringify(messages) }), (game) => {
      const labels = findAll(game, '*').map(
        ({ title, ariaLabel }) => `${title ?? ''}${ariaLabel ?? ''}`,
      );
      expect(wordsIn(game) + labels)
        .to.include('§')
        .and.not.match(/[a-z]/i);
    });
  });

  it('marks what is not translated as English, left to right', async () => {
    const messages = JSON.stringify({ score: 'النقاط' });
    const game = await mount({ lang: 'ar', dir: 'rtl', messages });
    await onEveryScreen(game, () => {
      for (const each of findAll(game, 'span, button[aria-label], [role=cell], [role=status]')) {
        if (each.matches('span') && each.children.length) continue;
        const isEnglish = each.textContent !== 'النقاط';
        expect(each.matches(':lang(en)'), each.outerHTML).to.equal(isEnglish);
        if (each.matches('span'))
          expect(getComputedStyle(each).direction).to.equal(isEnglish ? 'ltr' : 'rtl');
      }
    });
  });

  it('goes on counting after a page translator has swapped its text nodes', async () => {
    const game = await playing(PAIRS, { 'max-moves': 9 });
    const texts = [];
    for (const root of rootsOf(game)) {
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      while (walker.nextNode()) texts.push(walker.currentNode);
    }
    for (const text of texts.filter((each) => each.data.trim() && each.parentNode.translate)) {
      text.replaceWith(create('font', {}, `[${text.data}]`));
    }
    for (const direction of ['left', 'left']) game.move(direction);
    expect((await drawn(game))[0]).to.equal(8);
    expect(findAll(game, '.game')[0].innerText).to.match(/\[Score]\s+16\s[^]*Moves left: 7/);
  });

  it('writes numbers as lang says, through shadow roots and as it changes', async () => {
    const page = add(create('div', { lang: 'de' }));
    const game = await playing(NEARLY_WON, {}, page.attachShadow({ mode: 'open' }));
    game.move('left');
    expect(textOf(part(await settled(game), 'score'))).to.include('2.048');
    page.lang = 'ar-u-nu-arab';
    expect((await drawnTexts(game))[0]).to.equal('٢٠٤٨');
    page.lang = 'de_DE';
    expect(textOf(part(await settled(game), 'score'))).to.include('2.048');
    for (const lang of ['', '{{ lang }}', 'e']) {
      page.lang = lang;
      expect(textOf(part(await settled(game), 'score'))).to.include('2,048');
    }
  });

  it('mirrors the text on a right-to-left page, and left is still left', async () => {
    const game = await playing(PAIRS, { dir: 'rtl' });
    const leftOf = (element) => element.getBoundingClientRect().left;
    expect(leftOf(part(game, 'score'))).to.be.above(leftOf(part(game, 'new-game')));
    expect(leftOf(button(game, 'Left'))).to.be.below(leftOf(button(game, 'Right')));
    await press('ArrowLeft');
    await mouse.click(button(game, 'Left'));
    expect((await drawn(game))[0]).to.equal(8);
    expect(leftOf(parts(game, 'cell')[0])).to.be.below(leftOf(parts(game, 'cell')[3]));
  });
});
