// Machine-made.
import messages from '../../packages/element/src/locales/es.js';
import type { Texts } from './en.js';

const texts: Texts = {
  tagline: 'Desliza, combina y sube del alba a la medianoche.',
  mode: 'Modo de juego',
  classic: 'Clásico',
  daily: 'Del día',
  dailyRules: '{date}: la misma partida para todos. Sin deshacer ni pistas.',
  share: 'Compartir',
  settings: 'Ajustes',
  size: 'Tamaño del tablero',
  theme: 'Tema',
  language: 'Idioma',
  keys: 'Teclas',
  keysWasd: 'Flechas y WASD',
  keysVim: 'Flechas, WASD y HJKL',
  keysArrows: 'Solo flechas',
  system: 'Sistema',
  light: 'Claro',
  dark: 'Oscuro',
  statistics: 'Tus estadísticas',
  games: 'Partidas',
  wins: 'Victorias',
  bestTile: 'Ficha más alta',
  recentScores: 'Últimas puntuaciones',
  wonWith: '{score}, ganada',
  replayScore: 'Partida compartida: {score}',
  replayMove: 'Jugada {move} de {moves}',
  replayPosition: 'Posición en la repetición',
  replayPlay: 'Reproducir la repetición',
  replayPause: 'Pausar la repetición',
  replayBack: 'Una jugada atrás',
  replayForward: 'Una jugada adelante',
  replayTry: 'Prueba esta partida',
  linkCopied: 'Enlace copiado. Contiene toda la partida, con repetición.',
  linkToCopy: 'Copia este enlace para compartir la partida',
  linkDamaged:
    'Este enlace está cortado o alterado y no se puede mostrar su partida. La tuya sigue intacta.',
  linkNewer: 'Este enlace necesita una versión más reciente del juego. Tu partida sigue intacta.',
  linkTooLong: 'La partida de este enlace es demasiado larga. La tuya sigue intacta.',
  loadFailed: 'No se pudo cargar. Comprueba la conexión y recarga la página.',
  close: 'Cerrar',
  machineMade: 'Las traducciones son automáticas.',
};

export default { texts, messages };
