import type { PropertyDeclaration } from 'lit';
import type { Direction } from '../../../core/src/index.js';
import { DIRECTIONS, invalidValue } from '../../../core/src/internal.js';
import type { Warn } from './warn.js';

/** Vue and server templates turn a boolean attribute off by writing "false". */
export const isOn = (text: string | null): boolean => text !== null && text !== 'false';

export const flag = (attribute: string): PropertyDeclaration => ({
  attribute,
  reflect: true,
  converter: { fromAttribute: isOn, toAttribute: (value: boolean) => (value ? '' : null) },
});

export const numeric = (options?: PropertyDeclaration): PropertyDeclaration => ({
  ...options,
  reflect: true,
  // Text that is no number is passed on as it is, so that the warning can quote it.
  converter: (text) => Number(text) || (text ?? undefined),
});

/** A number that may be 0, and is not written back to its attribute. Other text is passed on too. */
export const COUNT: PropertyDeclaration = {
  converter: (text) => (/^\s*\d+\s*$/.test(text ?? '') ? Number(text) : (text ?? undefined)),
};

export const JSON_OBJECT: PropertyDeclaration = {
  converter: (text) => {
    try {
      return text === null ? undefined : JSON.parse(text.trim());
    } catch {
      // The text is passed on, so that the warning can say what is wrong with it.
      return text?.trim();
    }
  },
};

/** The word that is given, in any case, or `undefined` with a warning if it is none of the choices. */
export function checkChoice<Choice extends string>(
  name: string,
  given: unknown,
  choices: readonly Choice[],
  warn: Warn,
): Choice | undefined {
  const word = typeof given === 'string' ? given.trim().toLowerCase() : given;
  const choice = choices.find((each) => each === word);
  const allowed = `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`;
  if (word && !choice) warn(invalidValue(name, allowed, given).message);
  return choice;
}

export function checkDirection(name: string, given: unknown, warn: Warn): Direction | undefined {
  return checkChoice(name, given, DIRECTIONS, warn);
}
