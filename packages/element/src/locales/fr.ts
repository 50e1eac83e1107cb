import { fr as hint } from '../hint/translations.js';
import { fr as replay } from '../replay/translations.js';
import { fr as review } from '../review/translations.js';
import { fr as analysis } from '../analysis/translations.js';
import { fr as daily } from '../daily/translations.js';
import { fr as sound } from '../sound/translations.js';
import type { Locale } from '../text/locale.js';

/** French. A machine-made translation. */
const fr: Locale = {
  name: 'Tile Merge',
  intro: 'Faites glisser les tuiles. Deux tuiles identiques fusionnent. Atteignez {target}.',
  start: 'Espace ou clic pour commencer',
  startClick: 'Cliquez pour commencer',
  startTouch: 'Touchez pour commencer',
  continue: 'Reprendre',
  score: 'Score',
  best: 'Record',
  newGame: 'Nouvelle partie',
  undo: 'Annuler',
  backToPrevious: 'Partie précédente',
  backToOwn: 'Retour à ma partie',
  guest: 'Mode invité, partie non enregistrée.',
  help: 'Flèches ou ZQSD (WASD) pour jouer',
  helpTouch: 'Balayez ou touchez les flèches',
  up: 'Haut',
  right: 'Droite',
  down: 'Bas',
  left: 'Gauche',
  won: 'Vous avez atteint {target}\u00a0!',
  scoreSoFar: 'Score\u00a0: {score}',
  keepPlaying: 'Continuer',
  over: 'Partie terminée',
  finalScore: 'Score final\u00a0: {score}',
  tryAgain: 'Rejouer',
  board: 'Plateau, {size} sur {size}',
  boardHelp: 'Les touches 1 à {size} lisent une ligne.',
  empty: 'vide',
  row: 'Ligne {row}\u00a0: {tiles}.',
  merged: 'Fusion\u00a0: {tiles}.',
  spawned: 'Nouvelle tuile {tile}, ligne {row}, colonne {column}.',
  blocked: 'Rien n’a bougé.',
  undone: 'Coup annulé.',
  dealt: 'Nouvelle partie.',
  resumed: 'Votre partie.',
  kilo: '{count}K',
  mega: '{count}M',
  giga: '{count}G',
  notSaved: 'Votre partie n’est pas enregistrée.',
  movesLeft: 'Coups restants\u00a0: {count}',
  paused: 'En pause',
  helpArrows: 'Jouez avec les flèches',
  largestTile: 'Meilleure tuile',
  moves: 'Coups',
  newBest: 'Nouveau record\u00a0!',
  boardArrow: 'Coup conseillé : {direction}.',
  boardWrongArrow: 'Mauvais coup : {direction}.',
  boardHighlight: '{tile}, en surbrillance',
  ...hint,
  ...replay,
  ...review,
  ...analysis,
  ...daily,
  ...sound,
};

export default fr;
