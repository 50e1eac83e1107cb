// What the board's motion and the game's have in common.

import type { Direction, Path } from '../../../core/src/index.js';

/** How the tiles get to their next position. */
export interface Motion {
  /** Where each tile has gone. Without paths, the tiles in changed cells appear as new ones. */
  readonly paths?: readonly Path[];
  /** The length of a slide in milliseconds, or 0 when nothing should move. */
  readonly duration: number;
  /** The direction of a move that changed nothing. */
  readonly blocked?: Direction;
}

/** The length of each of a move's animations, in slide durations. Tiles rest for the last part. */
export const LENGTH = 3;

/**
 * Each element reuses one animation. In Chromium, cancelled animations slow down every style
 * recalculation of their element until they are garbage-collected.
 */
const animations = new WeakMap<Element, Animation>();

/** Plays keyframes from this frame's time, in place of those that the element was playing. */
export function animateNow(element: Element, keyframes: Keyframe[], duration: number): void {
  const { timeline } = element.ownerDocument;
  const earlier = animations.get(element);
  const animation = earlier?.timeline === timeline ? earlier : element.animate(null);
  animations.set(element, animation);
  const effect = animation.effect as KeyframeEffect;
  effect.setKeyframes(keyframes);
  effect.updateTiming({ duration });
  // Without a start time, the browser takes extra frames to agree on one with its compositor.
  animation.startTime = timeline.currentTime;
}

/** The length of a slide in milliseconds, as `--tm-duration` and `prefers-reduced-motion` set it. */
export function readDuration(host: Element): number {
  const themed = host.isConnected && host.shadowRoot?.querySelector('.themed');
  return (themed && parseFloat(getComputedStyle(themed).transitionDuration) * 1000) || 0;
}

export function stopAnimating(element: Element): void {
  animations.get(element)?.cancel();
}
