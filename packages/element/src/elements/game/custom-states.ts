/** Returns a function that sets or clears what an element matches in `:state()`. */
export function customStatesOf(element: HTMLElement): (name: string, isSet: boolean) => void {
  // Keep a reference: without one, WebKit forgets the set's contents, though they still match.
  const { states } = element.attachInternals();
  return (name, isSet) => {
    try {
      if (states.has(name) !== isSet) states[isSet ? 'add' : 'delete'](name);
    } catch {
      // Older browsers and simulated DOMs have no custom states, or refuse these names.
    }
  };
}
