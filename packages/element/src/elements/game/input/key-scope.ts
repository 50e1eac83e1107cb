// Decides whether a key belongs to the game, or to the element that has focus.

import { ancestorsOf } from '../../../shared/ancestors.js';
import { BUTTONS_AND_LINKS, pathOf } from '../../../shared/event-path.js';

export const DIALOGS = 'dialog,[role$=dialog]';

/** The element that a key went to, also inside an open shadow root. */
const targetOf = (event: Event): HTMLElement => event.composedPath()[0] as HTMLElement;

export const isOnButton = (event: Event): boolean => targetOf(event).matches?.(BUTTONS_AND_LINKS);

export const isOnOwnPart = (event: Event, game: Element): boolean =>
  ancestorsOf(targetOf(event)).includes(game.shadowRoot as ShadowRoot);

/** Whether focus is on the game, on something around it, or on a button or link outside any other dialog. */
export function isFreeToPlay(event: Event, game: Element): boolean {
  if (isOnOwnPart(event, game)) return true;
  const around = ancestorsOf(game);
  const target = targetOf(event);
  const isInOtherDialog = pathOf(event).some(
    (node) =>
      node.matches(DIALOGS) && !around.includes(node) && node.getRootNode() !== game.shadowRoot,
  );
  return (
    !target.isContentEditable && !isInOtherDialog && (around.includes(target) || isOnButton(event))
  );
}

/** A game that is hidden, inert or behind a modal dialog is not what the player is looking at. */
export function isInView(game: Element): boolean {
  const around = ancestorsOf(game);
  const modal = game.ownerDocument.querySelector('dialog:modal');
  return (
    (!modal || around.includes(modal)) &&
    !around.some((node) => node.hasAttribute?.('inert')) &&
    game.checkVisibility?.({ visibilityProperty: true }) !== false
  );
}
