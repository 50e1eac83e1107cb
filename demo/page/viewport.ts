/** Without this line, a phone shows a page of pasted code at less than half its size. */
export const VIEWPORT = '<meta name="viewport" content="width=device-width, initial-scale=1">';
