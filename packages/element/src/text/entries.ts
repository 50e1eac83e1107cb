import { invalidValue } from '../../../core/src/internal.js';
import type { Warn } from '../warn.js';

/** What JSON text stands for. Other text is passed on as it is, so that a warning can quote it. */
export function parseJson(given: unknown): unknown {
  if (typeof given !== 'string') return given ?? undefined;
  try {
    return JSON.parse(given.trim());
  } catch {
    return given.trim();
  }
}

/** The entries of an embedder's object that pass `accepts`. Each of the others gets a warning. */
export function acceptedEntries<Value>(
  name: string,
  given: unknown,
  allowed: string,
  accepts: (key: string, value: unknown) => boolean,
  warn: Warn,
): Record<string, Value> {
  const refuse = (what: unknown): void =>
    warn(invalidValue(name, `a JSON object of ${allowed}`, what).message);
  // Frameworks set a property where there is one, also to the text of an attribute.
  const object = parseJson(given);
  const accepted: Record<string, Value> = {};

  if (typeof object === 'object' && !Array.isArray(object)) {
    for (const [key, value] of Object.entries<Value>({ ...object })) {
      if (accepts(key, value)) accepted[key] = value;
      else if (value !== undefined) refuse(`${key}: ${String(value)}`);
    }
  } else if (object) {
    refuse(object);
  }
  return accepted;
}
