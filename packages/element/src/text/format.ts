export type Values = Readonly<Record<string, string | number>>;

/** Writes numbers as `lang` does. An unknown or malformed language gets English ones. */
export function numberWriter(lang: string, useGrouping?: false): (value: number) => string {
  try {
    return new Intl.NumberFormat([lang.trim().replaceAll('_', '-'), 'en'], { useGrouping }).format;
  } catch {
    return numberWriter('en', useGrouping);
  }
}

/** Puts values in a message's `{name}` placeholders. Others stay as they are. */
export function fill(message: string, values: Values, write: (value: number) => string): string {
  return message.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = Object.hasOwn(values, name) ? values[name] : placeholder;
    return typeof value === 'number' ? write(value) : value;
  });
}
