/** The elements that an event passes, innermost first, also inside open shadow roots. */
export const pathOf = (event: Event): Element[] =>
  event.composedPath().filter((node): node is Element => 'matches' in node);

export const closestIn = (event: Event, selector: string): Element | undefined =>
  pathOf(event).find((element) => element.matches(selector));

/** What a press is meant for, where it is not meant for the game. */
export const CONTROLS =
  'a,button,input,label,select,textarea,summary,[contenteditable],[tabindex]:not([tabindex="-1"])';

/** Another role, such as a tab's, gives a button arrow keys of its own. */
export const BUTTONS_AND_LINKS =
  ':is(button,a,summary,input[type=button],input[type=submit]):not([role]),[role=button]';
