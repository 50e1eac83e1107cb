const MAX_QUOTED_LENGTH = 40;

/** The error for a bad value: it names the field, what is allowed and what was given. */
export function invalidValue(field: string, allowed: string, value: unknown): RangeError {
  const text = String(value);
  const quoted = text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}...` : text;
  return new RangeError(`${field} must be ${allowed}, not "${quoted}"`);
}
