// Every tile's motion has two stages: it slides, then it settles. All of a move's animations run on
// the compositor and have one length, so that the main thread wakes only at their start and end.

import { LENGTH } from '../../shared/motion.js';

/**
 * What a tile does besides sliding. `join` slides into a merge and is gone, `merge` is the result
 * popping in its place, `spawn` grows in, and `leave` shrinks away.
 */
type Effect = 'join' | 'merge' | 'spawn' | 'leave';

/** An offset from a tile's own cell, in cells, and a size. */
interface Pose {
  readonly dx: number;
  readonly dy: number;
  readonly scale: number;
}

export interface Move extends Pose {
  /** When the tile sets off from this pose, in milliseconds. */
  readonly at: number;
  /** The length of its slide, in milliseconds. With 0 it is put straight in place. */
  readonly duration: number;
  readonly effect?: Effect;
}

export const AT_REST: Pose = { dx: 0, dy: 0, scale: 1 };

/** When a tile has settled, counted in slides. */
const SETTLED = 2.5;

/** A tile's scale as its slide ends, as it starts to settle, and at rest. */
const SCALES = {
  join: [1, 0, 0],
  leave: [0, 0, 0],
  merge: [0, 1.25, 1],
  spawn: [0, 0, 1],
  none: [1, 1, 1],
};

/** Both stages ease out. The curve is exactly 1 - (1 - t)³, which `poseAt` relies on. */
const easing = `cubic-bezier(${1 / 3},1,${2 / 3},1)`;

export const isGone = ({ effect }: Move): boolean => effect === 'join' || effect === 'leave';

export function keyframesOf({ dx, dy, scale, effect }: Move): Keyframe[] {
  const [landed, popped, resting] = SCALES[effect ?? 'none'];
  const hidden = effect === 'merge' || effect === 'spawn';
  const at = (slides: number, size: number): Keyframe => ({
    transform: `translate(0,0) scale(${size})`,
    offset: slides / LENGTH,
  });
  // Each keyframe has its cost, so a stage in which nothing happens gets none.
  return [
    { transform: `translate(${dx * 100}%,${dy * 100}%) scale(${hidden ? 0 : scale})`, easing },
    at(1, landed),
    ...(effect ? [{ ...at(1, popped), easing }, at(SETTLED, resting)] : []),
    at(LENGTH, resting),
  ];
}

/** Where a tile has got to after so many slides' time. A merged tile stands for its two halves. */
export function poseAt({ dx, dy, scale, effect }: Move, slides: number): Pose {
  if (slides < 1) {
    const left = (1 - slides) ** 3;
    return { dx: dx * left, dy: dy * left, scale: effect === 'spawn' ? 0 : 1 + (scale - 1) * left };
  }
  if (!(slides < SETTLED)) return AT_REST;
  const left = ((SETTLED - slides) / (SETTLED - 1)) ** 3;
  return { ...AT_REST, scale: 1 + (SCALES[effect ?? 'none'][1] - 1) * left };
}
