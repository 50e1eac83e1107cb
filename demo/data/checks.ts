// Checks for JSON that comes from storage or from a file.

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isCount(value: unknown): value is number {
  return typeof value === 'number' && Number.isSafeInteger(value) && value >= 0;
}

/** Whether the value is milliseconds since 1970 that `Date` can show. */
export function isTime(value: unknown): value is number {
  return isCount(value) && !Number.isNaN(new Date(value).getTime());
}

export function isOptionalFlag(value: unknown): value is boolean | undefined {
  return value === undefined || typeof value === 'boolean';
}

export function isTableOf<Value>(
  table: unknown,
  isKey: (key: string) => boolean,
  isValue: (value: unknown) => value is Value,
): table is Record<string, Value> {
  return (
    isObject(table) && Object.entries(table).every(([key, value]) => isKey(key) && isValue(value))
  );
}
