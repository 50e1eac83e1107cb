/** The elements that an event passes, innermost first, also inside open shadow roots. */
export const pathOf = (event: Event): Element[] =>
  event.composedPath().filter((node): node is Element => 'matches' in node);

export const closestIn = (event: Event, selector: string): Element | undefined =>
  pathOf(event).find((element) => element.matches(selector));

/** A selector for the elements that handle a press themselves, so that the game leaves it alone. */
export const CONTROLS =
  'a,button,input,label,select,textarea,summary,[contenteditable],[tabindex]:not([tabindex="-1"])';

/** A button with another role, such as `tab`, is left out, since it uses the arrow keys itself. */
export const BUTTONS_AND_LINKS =
  ':is(button,a,summary,input[type=button],input[type=submit]):not([role]),[role=button]';
