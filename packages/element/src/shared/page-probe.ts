/**
 * Supplies a font and a colour scheme where the page sets none. It reads them from the probe, a
 * piece of invisible text, whose size changes when the font does.
 */
export class PageProbe {
  readonly element: HTMLElement;
  #fontFamily = '';
  #colorScheme = '';

  constructor(page: Document) {
    this.element = page.createElement('i');
    this.element.className = 'page-probe measured';
    this.element.append(page.createElement('i'));
  }

  read(): void {
    const { fontFamily, colorScheme, color: canvasColor } = getComputedStyle(this.element);

    // A page that sets no font would lend us the browser's serif. WebKit ignores
    // `font-family: initial`, and has a name for that font instead.
    const initial = getComputedStyle(this.element.children[0], '::before').fontFamily;
    const hasNoFont = [initial, '-webkit-standard'].includes(fontFamily);
    this.#fontFamily = hasNoFont ? 'ui-rounded, system-ui, sans-serif' : '';

    // Chromium's forced dark mode lightens the text on bright tiles and buttons. It spares an
    // element that is dark already, or that insists on being light.
    const isDarkened =
      !colorScheme?.includes('dark') && parseInt(canvasColor.slice('rgb('.length)) < 128;
    const spared = colorScheme === 'normal' ? 'dark' : 'only light';
    this.#colorScheme = isDarkened ? spared : '';
    this.apply();
  }

  /** Sets the font and the colour scheme on the probe's earlier siblings. */
  apply(): void {
    for (let each: Element | null = this.element; (each = each.previousElementSibling);) {
      const { style } = each as HTMLElement;
      style.fontFamily = this.#fontFamily;
      style.colorScheme = this.#colorScheme;
    }
  }
}
