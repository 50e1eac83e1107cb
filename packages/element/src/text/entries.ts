import { refusal } from '../../../core/src/refusal.js';
import type { Warn } from '../warn.js';

/** The entries of an embedder's object that pass `accepts`. Each of the others gets a warning. */
export function acceptedEntries<Value>(
  name: string,
  given: unknown,
  allowed: string,
  accepts: (key: string, value: unknown) => boolean,
  warn: Warn,
): Record<string, Value> {
  const refuse = (what: unknown): void =>
    warn(refusal(name, `a JSON object of ${allowed}`, what).message);
  const accepted: Record<string, Value> = {};

  if (typeof given === 'object' && !Array.isArray(given)) {
    for (const [key, value] of Object.entries<Value>({ ...given })) {
      if (accepts(key, value)) accepted[key] = value;
      else if (value !== undefined) refuse(key);
    }
  } else if (given) {
    refuse(given);
  }
  return accepted;
}
