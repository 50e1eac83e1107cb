// Machine-made.
import messages from 'tile-merge-game/locales/es';
import type { Texts } from './en.js';

const texts: Texts = {
  tagline: 'Desliza, combina y sube del alba a la medianoche.',
  mode: 'Modo de juego',
  classic: 'Clásico',
  daily: 'Del día',
  back: 'Atrás',
  myGame: 'Mi partida',
  close: 'Cerrar',
  loadFailed: 'No se pudo cargar. Comprueba la conexión y recarga la página.',

  moveCount: 'Jugadas: {count}',
  wonIn: '{tile} en {time}',
  unranked: 'Partida libre',
  tapForSound: 'Toca en cualquier lugar para oír el sonido.',

  replay: 'Repetición',
  review: 'Revisión',
  analysis: 'Análisis',
  analyse: 'Analizar',
  tryDeal: 'Probarla',
  dailyFirst: 'Termina antes esta partida diaria. Después podrás revisarla.',

  yourGames: 'Tus partidas',
  statistics: 'Estadísticas',
  games: 'Partidas',
  wins: 'Victorias',
  bestScore: 'Récord',
  bestTile: 'Ficha más alta',
  fastestWin: 'Victoria más rápida',
  finalScores: 'Puntuaciones finales',
  oneGame: 'Una partida',
  averageOf: 'Media de {count} partidas',
  bestSoFar: 'Récord: {score}',
  scoresGrown: 'Tus puntuaciones pasaron de {first} a {last}.',
  recentGames: 'Partidas recientes',
  noGames: 'Aún no hay partidas de este tamaño.',
  dailyOf: 'Partida del {date}',
  won: 'Ganada',
  tileOf: 'Ficha {tile}',
  unfinished: 'Sin terminar',
  continue: 'Continuar',
  showMore: 'Mostrar más',
  finished: 'Terminada',
  otherLines: 'Otros finales de esta partida',
  deleteAllGames: 'Borrar todas las partidas',
  deleteOne: '¿Borrar esta partida, con {score} puntos?',
  deleteOthers: 'Sus otros finales ({count}) se borran con ella.',
  deleteDaily: 'El día también sale de tu racha.',
  deleteAll: '¿Borrar todas tus partidas ({count}), con tu racha y tus récords?',
  deleteExport:
    'No se puede deshacer. Exporta antes si quieres guardar una copia para importarla después.',
  deleteFailed:
    'El borrado aún no se ha guardado porque el almacenamiento de este navegador está bloqueado. Cierra las otras pestañas de este sitio y deja esta abierta un momento.',
  cancel: 'Cancelar',
  delete: 'Borrar',
  recordDamaged: 'Las jugadas guardadas de esta partida están dañadas y no se puede abrir.',

  backup: 'Copia',
  backupAbout:
    'Tus partidas solo están en este navegador. Expórtalas a un archivo para guardarlas o llevarlas a otro dispositivo. Importar solo añade: no pierdes nada.',
  export: 'Exportar',
  import: 'Importar',
  imported: 'Importado. Las partidas del archivo se han sumado a las tuyas.',
  importForeign:
    'Este archivo no se exportó desde Tile Merge, o se volvió a guardar en UTF-16 en vez de UTF-8. No se ha cambiado nada.',
  importDamaged: 'Este archivo está incompleto o alterado. No se ha cambiado nada.',
  importNewer: 'Este archivo necesita una versión más reciente del juego. No se ha cambiado nada.',
  importTooLarge:
    'Este archivo supera los {megabytes} MB, demasiado para ser una copia. No se ha cambiado nada.',
  importNoRoom:
    'El almacenamiento del navegador está lleno o bloqueado y lo importado puede perderse. Conserva el archivo.',
  notKept:
    'El almacenamiento del navegador está lleno o bloqueado. Exporta tus partidas para conservarlas.',
  exportToKeep:
    'Este navegador puede borrar tus partidas si tardas en volver. Expórtalas para tener una copia.',
  installToKeep:
    'Este navegador puede borrar tus partidas. Estarán más seguras si instalas el juego.',
  importIntoApp: '¿Ya jugabas en Safari? Exporta allí tus partidas e impórtalas aquí.',

  share: 'Compartir',
  resultFinal: '{score} puntos · Ficha {tile}',
  resultSoFar: '{score} puntos por ahora · Ficha {tile}',
  shareResult: 'Compartir resultado',
  copyResult: 'Copiar resultado',
  replayNote: 'El enlace a la repetición muestra cada jugada de esta partida.',
  shareReplay: 'Compartir repetición',
  copyReplay: 'Copiar enlace',
  dealNote: 'Aún no hay jugadas. Con este enlace otra persona juega la misma partida.',
  shareDeal: 'Compartir partida',
  positionNote: 'Este enlace abre el análisis de esta posición.',
  copyLink: 'Copiar enlace',
  copied: 'Copiado.',
  copyByHand: 'Copia este texto para compartirlo:',
  linkLong:
    'Este enlace tiene {length} caracteres. Se abre en un navegador, pero el chat o el correo pueden cortarlo y entonces no funcionará.',
  linkImpossible: 'Esta partida tiene demasiadas jugadas para un enlace de repetición.',

  linkDamaged:
    'Este enlace está cortado o alterado y no se puede mostrar su partida. La tuya sigue intacta.',
  linkNewer: 'Este enlace necesita una versión más reciente del juego. Tu partida sigue intacta.',
  linkTooLong: 'La partida de este enlace es demasiado larga. La tuya sigue intacta.',

  settings: 'Ajustes',
  size: 'Tamaño del tablero',
  theme: 'Tema',
  system: 'Sistema',
  light: 'Claro',
  dark: 'Oscuro',
  picnic: 'Pícnic',
  phosphor: 'Fósforo',
  poster: 'Cartel',
  animation: 'Animación',
  off: 'No',
  fast: 'Rápida',
  normal: 'Normal',
  slow: 'Lenta',
  undo: 'Permitir deshacer',
  moves: 'Contador de jugadas',
  clock: 'Reloj',
  sound: 'Sonido',
  vibration: 'Vibración',
  language: 'Idioma',
  keys: 'Teclas',
  keysWasd: 'Flechas y WASD',
  keysVim: 'Flechas, WASD y HJKL',
  keysArrows: 'Solo flechas',
  install: 'Instalar el juego',
  installFromSafari:
    'Elige «Añadir a pantalla de inicio» en el menú Compartir de Safari. La app empieza sin tus partidas: expórtalas ahora e impórtalas allí.',

  pitchHeading: 'Pon este juego en tu página',
  pitchText: 'Es un solo componente web. Dos líneas de HTML, con o sin framework.',
  embed: 'Crea tu propio juego',
  examples: 'Ejemplos',
  download: 'Descargar el juego',
  smallPrint: 'Licencia MIT. Sin rastreo: tus partidas se quedan en este navegador.',
  machineMade: 'Las traducciones son automáticas.',
};

export default { texts, messages };
