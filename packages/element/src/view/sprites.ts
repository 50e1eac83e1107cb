import type { Path } from '../../../core/src/index.js';

/**
 * What a tile does besides sliding. `join` slides into a merge and is gone, `merge` is the result
 * popping in its place, `spawn` grows in after the slide, `deal` grows in at once, and `leave`
 * shrinks away.
 */
export type Effect = 'join' | 'merge' | 'spawn' | 'deal' | 'leave';

/** One tile as it is drawn. */
export interface Sprite {
  readonly value: number;
  readonly cell: number;
  /** Where it sets off from, in cells, relative to its own. */
  readonly dx: number;
  readonly dy: number;
  /** When it sets off, in milliseconds. */
  readonly at: number;
  readonly effect?: Effect;
}

/** Sprites by element. A tile keeps its place in the list, and a free place is used again. */
export type Sprites = readonly (Sprite | undefined)[];

export interface Scene {
  readonly cells: readonly number[];
  /** How the drawn tiles got to `cells`. With none, changed cells are simply dealt again. */
  readonly paths?: readonly Path[];
  readonly now: number;
  /** The length of a slide, in milliseconds. */
  readonly duration: number;
}

/** The curve of a slide. It is exactly 1 - (1 - t)³, which `send` relies on. */
export const SLIDE_EASING = `cubic-bezier(${1 / 3},1,${2 / 3},1)`;

export const isGone = (sprite: Sprite): boolean =>
  sprite.effect === 'join' || sprite.effect === 'leave';

/** Sends a sprite to a cell from wherever it now is, even in mid-slide. */
function send(sprite: Sprite, to: number, { cells, now, duration }: Scene): Sprite {
  const { value, cell } = sprite;
  const size = Math.sqrt(cells.length);
  const wayLeft = now < sprite.at + duration ? (1 - (now - sprite.at) / duration) ** 3 : 0;
  if (to === cell && !wayLeft) return sprite;
  return {
    value,
    cell: to,
    dx: (cell % size) - (to % size) + sprite.dx * wayLeft,
    dy: Math.floor(cell / size) - Math.floor(to / size) + sprite.dy * wayLeft,
    at: now,
  };
}

/** Works out the motion from the sprites that are drawn to the cells of a scene. */
export function planSprites(drawn: Sprites, scene: Scene): Sprites {
  const { cells, paths, now } = scene;
  const still = { dx: 0, dy: 0, at: now };
  /** By cell, the sprites that need an element. */
  const newcomers: (Sprite | undefined)[] = cells.map((value, cell) =>
    value ? { ...still, value, cell, effect: paths ? 'spawn' : 'deal' } : undefined,
  );

  const sprites = drawn.map((sprite): Sprite | undefined => {
    if (!sprite || isGone(sprite)) return undefined;
    const { value, cell } = sprite;
    const ways = paths?.filter(({ from }) => from === cell);
    if (ways?.length === 0) return { ...sprite, ...still, effect: 'leave' };

    let next: Sprite | undefined;
    for (const { to } of ways ?? (cells[cell] === value ? [{ to: cell }] : [])) {
      const sent = send(sprite, to, scene);
      const moving = sent === sprite ? { ...still, value, cell } : sent;
      if (cells[to] > value) {
        next = { ...moving, effect: 'join' };
        newcomers[to] = { ...moving, value: cells[to], effect: 'merge' };
      } else if (next) {
        // An undo splits a merged tile, and the second half needs an element.
        newcomers[to] &&= { ...moving, value: cells[to] };
      } else if (newcomers[to]) {
        next = cells[to] === value ? sent : { ...moving, value: cells[to] };
        newcomers[to] = undefined;
      }
    }
    return next;
  });

  for (const newcomer of newcomers) {
    const free = sprites.indexOf(undefined);
    if (newcomer) sprites[free < 0 ? sprites.length : free] = newcomer;
  }
  return sprites;
}
