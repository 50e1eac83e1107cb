import type { Theme } from '../theme.js';

const FRUITS = [
  'blueberry',
  'cherries',
  'strawberry',
  'grapes',
  'lemon',
  'orange',
  'apple',
  'pear',
  'kiwi',
  'pineapple',
  'watermelon',
];

const faceOf = (fruit: string): { src: string; alt: string } => ({
  src: new URL(`fruit/${fruit}.svg`, import.meta.url).href,
  alt: fruit,
});

/** The rule as a sum in pictures. */
function intro(): HTMLElement {
  const picture = (fruit: string): HTMLElement => Object.assign(new Image(), faceOf(fruit));
  const sum = document.createElement('span');
  sum.append('Slide and pair: ', picture('cherries'), ' + ', picture('cherries'));
  sum.append(' = ', picture('strawberry'));
  return sum;
}

export default {
  faces: Object.fromEntries(FRUITS.map((fruit, index) => [2 ** (index + 1), faceOf(fruit)])),
  messages: {
    name: 'Picnic',
    newGame: 'New basket',
    won: 'Ripe {target}!',
    keepPlaying: 'Keep picking',
    over: 'The blanket is full',
    tryAgain: 'Another helping',
  },
  intro,
} satisfies Theme;
