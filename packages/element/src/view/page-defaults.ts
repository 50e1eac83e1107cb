/** Makes up for a font or a colour scheme that the page leaves to the browser. */
export function adaptToPage(root: ParentNode): void {
  const [ruler, probe, game] = root.querySelectorAll<HTMLElement>('.ruler,.font-probe,.game');
  const { fontFamily, colorScheme, color: canvasColor } = getComputedStyle(probe);

  // A page that sets no font would lend the game the browser's serif. WebKit ignores
  // `font-family: initial`, and has a name for that font instead.
  const initialFonts = [getComputedStyle(ruler, '::before').fontFamily, '-webkit-standard'];
  probe.classList.toggle('unset', initialFonts.includes(fontFamily));

  // Chromium's forced dark mode lightens the text on bright tiles and buttons. It spares an element
  // that is dark already, or that insists on being light.
  const isDarkened =
    !colorScheme.includes('dark') && parseInt(canvasColor.slice('rgb('.length)) < 128;
  const spared = colorScheme === 'normal' ? 'dark' : 'only light';
  game.style.colorScheme = isDarkened ? spared : '';
}
