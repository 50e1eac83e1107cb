/** Plays keyframes from this frame's time. */
export function animateNow(element: Element, keyframes: Keyframe[], duration: number): Animation {
  const animation = element.animate(keyframes, duration);
  // Left to itself, the browser spends further frames on agreeing the start with its compositor.
  animation.startTime = element.ownerDocument.timeline.currentTime;
  return animation;
}
