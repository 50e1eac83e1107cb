import { de as hint } from '../hint/translations.js';
import { de as replay } from '../replay/translations.js';
import { de as review } from '../review/translations.js';
import { de as analysis } from '../analysis/translations.js';
import { de as daily } from '../daily/translations.js';
import { de as sound } from '../sound/translations.js';
import type { Locale } from '../text/locale.js';

/** German. A machine-made translation. */
const de: Locale = {
  name: 'Tile Merge',
  intro: 'Schiebe die Kacheln. Zwei gleiche werden zu einer. Erreiche {target}.',
  start: 'Leertaste oder Klick zum Start',
  startClick: 'Zum Starten klicken',
  startTouch: 'Zum Starten tippen',
  continue: 'Fortsetzen',
  score: 'Punkte',
  best: 'Rekord',
  newGame: 'Neues Spiel',
  undo: 'Rückgängig',
  backToPrevious: 'Zum letzten Spiel',
  backToOwn: 'Zu meinem Spiel',
  guest: 'Spiel als Gast, nicht gespeichert.',
  help: 'Pfeiltasten oder WASD',
  helpTouch: 'Wischen oder Pfeile antippen',
  up: 'Hoch',
  right: 'Rechts',
  down: 'Runter',
  left: 'Links',
  won: '{target} geschafft!',
  scoreSoFar: 'Punkte: {score}',
  keepPlaying: 'Weiterspielen',
  over: 'Spiel vorbei',
  finalScore: 'Endstand: {score}',
  tryAgain: 'Noch einmal',
  board: 'Spielfeld, {size} mal {size}',
  boardHelp: 'Die Tasten 1 bis {size} lesen eine Zeile vor.',
  empty: 'leer',
  row: 'Zeile {row}: {tiles}.',
  merged: 'Verschmolzen: {tiles}.',
  spawned: 'Neu: {tile}, Zeile {row}, Spalte {column}.',
  blocked: 'Nichts hat sich bewegt.',
  undone: 'Zug zurückgenommen.',
  dealt: 'Neues Spiel.',
  resumed: 'Dein Spiel.',
  kilo: '{count}K',
  mega: '{count}M',
  giga: '{count}G',
  notSaved: 'Dein Spiel wird nicht gespeichert.',
  movesLeft: 'Züge übrig: {count}',
  paused: 'Pause',
  helpArrows: 'Mit Pfeiltasten spielen',
  largestTile: 'Größte Kachel',
  moves: 'Züge',
  newBest: 'Neuer Rekord!',
  boardArrow: 'Empfohlener Zug: {direction}.',
  boardWrongArrow: 'Falscher Zug: {direction}.',
  boardHighlight: '{tile}, hervorgehoben',
  ...hint,
  ...replay,
  ...review,
  ...analysis,
  ...daily,
  ...sound,
};

export default de;
