import type { Path } from '../../../../core/src/index.js';
import { AT_REST, isGone, poseAt, type Move } from './timeline.js';

/** One tile as it is drawn. */
export interface Sprite extends Move {
  readonly value: number;
  readonly cell: number;
}

/** Sprites by element. A tile keeps its place in the list, and a free place is used again. */
export type Sprites = readonly (Sprite | undefined)[];

interface Scene {
  readonly cells: readonly number[];
  /** How the drawn tiles got to `cells`. With none, changed cells are simply dealt again. */
  readonly paths?: readonly Path[];
  readonly now: number;
  /** The length of a slide, in milliseconds. */
  readonly duration: number;
}

const DEALT_SCALE = 0.5;

/** Sends a sprite to a cell from wherever it now is, even in mid-motion. */
function send(sprite: Sprite, to: number, { cells, now, duration }: Scene): Sprite {
  const { value, cell } = sprite;
  const size = Math.sqrt(cells.length);
  const slides = (now - sprite.at) / sprite.duration;
  const { dx, dy, scale } = poseAt(sprite, slides);
  return {
    value,
    cell: to,
    dx: dx + (cell % size) - (to % size),
    dy: dy + Math.floor(cell / size) - Math.floor(to / size),
    scale,
    at: now,
    duration,
  };
}

/** Works out the motion from the sprites that are drawn to the cells of a scene. */
export function planSprites(drawn: Sprites, scene: Scene): Sprites {
  const { cells, paths, now, duration } = scene;
  const entrance = paths ? ({ effect: 'spawn' } as const) : { scale: DEALT_SCALE };
  /** By cell, the one sprite that comes to rest there. */
  const resting = cells.map((value, cell): Sprite | undefined =>
    value ? { ...AT_REST, ...entrance, value, cell, at: now, duration } : undefined,
  );

  const sent = drawn.map((sprite): Sprite | undefined => {
    if (!sprite || isGone(sprite)) return undefined;
    const { value, cell } = sprite;
    const staying = cells[cell] === value ? [{ to: cell }] : [];
    // An undo splits a merged tile, which then has two destinations.
    const destinations = paths?.filter(({ from }) => from === cell) ?? staying;
    const outcomes = destinations.map(({ to }): Sprite => {
      const moving = send(sprite, to, scene);
      const merges = cells[to] > value;
      const arrived: Sprite = { ...moving, value: cells[to], effect: merges ? 'merge' : undefined };
      resting[to] = arrived;
      return merges ? { ...moving, effect: 'join' } : arrived;
    });
    return outcomes[0] ?? (paths && { ...send(sprite, cell, scene), effect: 'leave' });
  });

  const sprites = sent.map((sprite) =>
    sprite && (isGone(sprite) || resting[sprite.cell] === sprite) ? sprite : undefined,
  );
  for (const sprite of resting) {
    if (!sprite || sprites.includes(sprite)) continue;
    const free = sprites.indexOf(undefined);
    sprites[free < 0 ? sprites.length : free] = sprite;
  }
  return sprites;
}
