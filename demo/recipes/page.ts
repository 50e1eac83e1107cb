// What the recipes share.

export const find = <Found extends Element = HTMLElement>(selector: string): Found =>
  document.querySelector(selector) as Found;
