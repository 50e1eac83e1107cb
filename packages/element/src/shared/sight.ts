/** How much of an element the player can see. */
export interface Sight {
  /** Whether some of it is in the window, in a tab that is on show. */
  readonly isInSight: boolean;
  /** Whether half of it is in the window, or half a window of one that is larger. */
  readonly isHalfInWindow: boolean;
}

/** Tells `onChange` what can be seen of an element, soon and then at each change, until `signal` aborts. */
export function watchSight(
  element: Element,
  onChange: (sight: Sight) => void,
  signal: AbortSignal,
): void {
  const page = element.ownerDocument;
  const ownWindow = page.defaultView;
  // Simulated DOMs, in which embedders run their own tests, have no layout to observe.
  if (!ownWindow?.IntersectionObserver) return onChange({ isInSight: true, isHalfInWindow: true });

  let latest: IntersectionObserverEntry | undefined;
  const report = (): void => {
    if (!latest) return;
    const { isIntersecting, intersectionRatio, intersectionRect } = latest;
    onChange({
      isInSight: isIntersecting && !page.hidden,
      isHalfInWindow:
        intersectionRatio >= 0.5 || intersectionRect.height >= ownWindow.innerHeight / 2,
    });
  };
  const observer = new ownWindow.IntersectionObserver(
    (entries) => {
      latest = entries.at(-1);
      report();
    },
    { threshold: [0, 0.1, 0.25, 0.5] },
  );
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
  page.addEventListener('visibilitychange', report, { signal });
}
