/** Returns a function that sets or clears what an element matches in `:state()`. */
export function customStatesOf(element: HTMLElement): (name: string, isSet: boolean) => void {
  // WebKit forgets what this set has, though not what it matches, unless something holds it.
  const { states } = element.attachInternals();
  return (name, isSet) => {
    try {
      if (states.has(name) !== isSet) states[isSet ? 'add' : 'delete'](name);
    } catch {
      // Older browsers and simulated DOMs have no custom states, or refuse these names.
    }
  };
}
