// Where a save's entries are in localStorage, as docs/formats.md lays it down.

export const keyOf = (entry: string, name: string): string => `tile-merge:1:${entry}:${name}`;

export function parseKey(key: string): { entry: string; name: string } | undefined {
  const [, entry, name] = /^tile-merge:1:([^:]+):(.*)/s.exec(key) ?? [];
  return name ? { entry, name } : undefined;
}
