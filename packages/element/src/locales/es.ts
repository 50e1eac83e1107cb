import { es as hint } from '../hint/translations.js';
import { es as replay } from '../replay/translations.js';
import { es as review } from '../review/translations.js';
import { es as analysis } from '../analysis/translations.js';
import { es as daily } from '../daily/translations.js';
import { es as sound } from '../sound/translations.js';
import type { Locale } from '../text/locale.js';

/** Spanish. A machine-made translation. */
const es: Locale = {
  name: 'Tile Merge',
  intro: 'Desliza las fichas. Dos iguales se unen en una. Llega a {target}.',
  start: 'Pulsa Espacio o haz clic para empezar',
  startClick: 'Haz clic para empezar',
  startTouch: 'Toca para empezar',
  continue: 'Continuar',
  score: 'Puntos',
  best: 'Récord',
  newGame: 'Nueva partida',
  undo: 'Deshacer',
  backToPrevious: 'Volver a la partida anterior',
  backToOwn: 'Volver a mi partida',
  guest: 'Partida de invitado, no se guarda.',
  help: 'Mueve con las flechas o WASD',
  helpTouch: 'Desliza o toca las flechas',
  up: 'Arriba',
  right: 'Derecha',
  down: 'Abajo',
  left: 'Izquierda',
  won: '¡Llegaste a {target}!',
  scoreSoFar: 'Puntos: {score}',
  keepPlaying: 'Seguir jugando',
  over: 'Fin de la partida',
  finalScore: 'Puntuación final: {score}',
  tryAgain: 'Intentar de nuevo',
  board: 'Tablero, {size} por {size}',
  boardHelp: 'Las teclas del 1 al {size} leen una fila.',
  empty: 'vacía',
  row: 'Fila {row}: {tiles}.',
  merged: 'Unidas: {tiles}.',
  spawned: 'Nueva ficha {tile}, fila {row}, columna {column}.',
  blocked: 'Nada se movió.',
  undone: 'Movimiento deshecho.',
  dealt: 'Nueva partida.',
  resumed: 'Tu partida.',
  kilo: '{count}K',
  mega: '{count}M',
  giga: '{count}G',
  notSaved: 'Tu partida no se está guardando.',
  movesLeft: 'Movimientos restantes: {count}',
  paused: 'En pausa',
  helpArrows: 'Mueve con las flechas',
  largestTile: 'Ficha más alta',
  moves: 'Movimientos',
  newBest: '¡Nuevo récord!',
  boardArrow: 'Jugada recomendada: {direction}.',
  boardWrongArrow: 'Jugada errónea: {direction}.',
  boardHighlight: '{tile}, resaltada',
  ...hint,
  ...replay,
  ...review,
  ...analysis,
  ...daily,
  ...sound,
};

export default es;
