import type { Theme } from '../theme.js';

export type { Theme };

// Each address is written out, so that a bundler finds the picture and copies it.
const FRUITS = {
  blueberry: new URL('./picnic/blueberry.svg', import.meta.url),
  cherries: new URL('./picnic/cherries.svg', import.meta.url),
  strawberry: new URL('./picnic/strawberry.svg', import.meta.url),
  grapes: new URL('./picnic/grapes.svg', import.meta.url),
  lemon: new URL('./picnic/lemon.svg', import.meta.url),
  orange: new URL('./picnic/orange.svg', import.meta.url),
  apple: new URL('./picnic/apple.svg', import.meta.url),
  pear: new URL('./picnic/pear.svg', import.meta.url),
  kiwi: new URL('./picnic/kiwi.svg', import.meta.url),
  pineapple: new URL('./picnic/pineapple.svg', import.meta.url),
  watermelon: new URL('./picnic/watermelon.svg', import.meta.url),
};

type Fruit = keyof typeof FRUITS;

const faceOf = (fruit: Fruit): { src: string; alt: string } => ({
  src: FRUITS[fruit].href,
  alt: fruit,
});

/** Shows the merge rule as a sum of fruit pictures. */
function intro(): HTMLElement {
  const picture = (fruit: Fruit): HTMLElement => Object.assign(new Image(), faceOf(fruit));
  const sum = document.createElement('span');
  sum.append('Slide and pair: ', picture('cherries'), ' + ', picture('cherries'));
  sum.append(' = ', picture('strawberry'));
  return sum;
}

export default {
  faces: Object.fromEntries(
    (Object.keys(FRUITS) as Fruit[]).map((fruit, index) => [2 ** (index + 1), faceOf(fruit)]),
  ),
  messages: {
    newGame: 'New basket',
    won: 'Ripe {target}!',
    keepPlaying: 'Keep picking',
    over: 'The blanket is full',
    tryAgain: 'Another helping',
  },
  intro,
} satisfies Theme;
