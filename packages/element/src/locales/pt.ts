import { pt as hint } from '../hint/translations.js';
import { pt as replay } from '../replay/translations.js';
import { pt as review } from '../review/translations.js';
import { pt as analysis } from '../analysis/translations.js';
import { pt as daily } from '../daily/translations.js';
import { pt as sound } from '../sound/translations.js';
import type { Locale } from '../text/locale.js';

/** Portuguese. A machine-made translation. */
const pt: Locale = {
  name: 'Tile Merge',
  intro: 'Deslize as peças. Duas iguais viram uma. Chegue a {target}.',
  start: 'Aperte Espaço ou clique para começar',
  startClick: 'Clique para começar',
  startTouch: 'Toque para começar',
  continue: 'Continuar',
  score: 'Pontos',
  best: 'Recorde',
  newGame: 'Novo jogo',
  undo: 'Desfazer',
  backToPrevious: 'Voltar ao jogo anterior',
  backToOwn: 'Voltar ao meu jogo',
  guest: 'Modo convidado: o jogo não é salvo.',
  help: 'Mova com as setas ou WASD',
  helpTouch: 'Deslize ou toque nas setas',
  up: 'Para cima',
  right: 'Para a direita',
  down: 'Para baixo',
  left: 'Para a esquerda',
  won: 'Você chegou a {target}!',
  scoreSoFar: 'Pontos: {score}',
  keepPlaying: 'Continuar jogando',
  over: 'Fim de jogo',
  finalScore: 'Pontuação final: {score}',
  tryAgain: 'Tentar de novo',
  board: 'Tabuleiro, {size} por {size}',
  boardHelp: 'As teclas de 1 a {size} leem uma linha.',
  empty: 'vazia',
  row: 'Linha {row}: {tiles}.',
  merged: 'Juntou: {tiles}.',
  spawned: 'Nova peça {tile}, linha {row}, coluna {column}.',
  blocked: 'Nada se moveu.',
  undone: 'Jogada desfeita.',
  dealt: 'Novo jogo.',
  resumed: 'Seu jogo.',
  kilo: '{count}K',
  mega: '{count}M',
  giga: '{count}G',
  notSaved: 'Seu jogo não está sendo salvo.',
  movesLeft: 'Jogadas restantes: {count}',
  paused: 'Em pausa',
  helpArrows: 'Mova com as setas',
  largestTile: 'Maior peça',
  moves: 'Jogadas',
  newBest: 'Novo recorde!',
  boardArrow: 'Jogada recomendada: {direction}.',
  boardWrongArrow: 'Jogada errada: {direction}.',
  boardHighlight: '{tile}, em destaque',
  ...hint,
  ...replay,
  ...review,
  ...analysis,
  ...daily,
  ...sound,
};

export default pt;
