// What the recipes share.

export const find = <Found extends Element = HTMLElement>(selector: string): Found =>
  document.querySelector(selector) as Found;

/** `localStorage` throws where it is blocked or full. The examples then go on without it. */
export function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
