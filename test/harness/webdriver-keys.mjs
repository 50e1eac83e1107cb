// WebDriver, which Firefox and WebKit speak, names each key by one character.
const SPECIAL = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  Space: ' ',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
  Meta: '\uE03D',
};

export function webDriverKey(key) {
  const character = SPECIAL[key] ?? key.match(/^(?:Key|Digit)(.)$/)?.[1].toLowerCase() ?? key;
  if ([...character].length !== 1) throw new Error(`Unknown key "${key}"`);
  return character;
}
