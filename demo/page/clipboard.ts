/** Copies the text, and returns whether it could: a browser may refuse, and plain HTTP has no clipboard. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
