/** Runs `action` on `localStorage`. Returns `undefined` if that is full or blocked. */
export function withStorage<Result>(action: (storage: Storage) => Result): Result | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}
