import { invalidValue } from '../../../../core/src/internal.js';
import type { Warn } from '../warn.js';

const MAX_QUOTED_JSON = 1000;

/** Describes an object by its keys, which shows a misspelt one. `String()` could throw on it. */
function describe(value: unknown): string {
  if (Object(value) !== value) return String(value);
  return Array.isArray(value) ? '[...]' : `{ ${Object.keys(value as object).join(', ')} }`;
}

/** The entries of an embedder's object that pass `accepts`. Each of the others gets a warning. */
export function acceptedEntries<Value>(
  name: string,
  given: unknown,
  allowed: string,
  accepts: (key: string, value: unknown) => boolean,
  warn: Warn,
): Record<string, Value> {
  const refuse = (what: string): void =>
    warn(invalidValue(name, `a JSON object of ${allowed}`, what).message);
  const accepted: Record<string, Value> = {};

  // A framework may assign an attribute's JSON text to the property, so parse strings here too.
  if (typeof given === 'string') {
    const text = given.trim();
    try {
      given = text && JSON.parse(text);
    } catch (error) {
      warn(`${name} must be a JSON object. ${error}, in ${text.slice(0, MAX_QUOTED_JSON)}`);
      return accepted;
    }
  }
  if (typeof given === 'object' && !Array.isArray(given)) {
    for (const [key, value] of Object.entries<Value>({ ...given })) {
      if (accepts(key, value)) accepted[key] = value;
      else if (value !== undefined) refuse(`${key}: ${describe(value)}`);
    }
  } else if (given) {
    refuse(describe(given));
  }
  return accepted;
}
