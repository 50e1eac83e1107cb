import type { Direction } from '../../../core/src/index.js';

export const KEY_SETS = ['wasd', 'vim', 'arrows'] as const;
export type KeySet = (typeof KEY_SETS)[number];

/** The order in which every row of direction buttons stands. */
export const BUTTON_ORDER = ['left', 'up', 'down', 'right'] as const;

type Directions = Readonly<Partial<Record<string, Direction>>>;

const BY_ARROW: Directions = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
};
const BY_POSITION: Directions = { KeyW: 'up', KeyD: 'right', KeyS: 'down', KeyA: 'left' };
const BY_VIM_LETTER: Directions = { k: 'up', l: 'right', j: 'down', h: 'left' };

/** The key's letter. Where the layout has no Latin letters, shortcuts go by position. */
export function letterOf({ key, code }: KeyboardEvent): string {
  return (key > '\u036f' ? code.replace('Key', '') : key).toLowerCase();
}

/** The direction that a key plays in this set, if any. */
export function directionOf(event: KeyboardEvent, keySet: KeySet): Direction | undefined {
  const byArrow = BY_ARROW[event.key];
  if (byArrow || keySet === 'arrows') return byArrow;
  return BY_POSITION[event.code] ?? (keySet === 'vim' ? BY_VIM_LETTER[letterOf(event)] : undefined);
}

/** Whether it is an Escape that neither another listener nor an input method has used. */
export const isFreeEscape = ({ key, defaultPrevented, isComposing }: KeyboardEvent): boolean =>
  key === 'Escape' && !defaultPrevented && !isComposing;

/** Stops a key from reaching a dialog around the element, or a game on the same page. */
export function useUp(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}
