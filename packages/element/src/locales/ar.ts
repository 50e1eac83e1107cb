import { ar as hint } from '../hint/translations.js';
import { ar as replay } from '../replay/translations.js';
import { ar as review } from '../review/translations.js';
import { ar as analysis } from '../analysis/translations.js';
import { ar as daily } from '../daily/translations.js';
import { ar as sound } from '../sound/translations.js';
import type { Locale } from '../text/locale.js';

/** Arabic. A machine-made translation. */
const ar: Locale = {
  name: 'Tile Merge',
  intro: 'حرّك البلاطات. كل بلاطتين متماثلتين تندمجان. الهدف {target}.',
  start: 'اضغط مفتاح المسافة أو انقر للبدء',
  startClick: 'انقر للبدء',
  startTouch: 'المس للبدء',
  continue: 'متابعة',
  score: 'النقاط',
  best: 'الأفضل',
  newGame: 'لعبة جديدة',
  undo: 'تراجع',
  backToPrevious: 'العودة إلى اللعبة السابقة',
  backToOwn: 'العودة إلى لعبتي',
  guest: 'وضع الضيف، لا تُحفظ اللعبة.',
  help: 'حرّك بالأسهم أو WASD',
  helpTouch: 'اسحب أو المس الأسهم',
  up: 'أعلى',
  right: 'يمين',
  down: 'أسفل',
  left: 'يسار',
  won: 'وصلت إلى {target}!',
  scoreSoFar: 'النقاط {score}',
  keepPlaying: 'واصل اللعب',
  over: 'انتهت اللعبة',
  finalScore: 'النتيجة النهائية {score}',
  tryAgain: 'حاول مجددًا',
  board: 'اللوحة، {size} في {size}',
  boardHelp: 'اضغط رقم الصف، حتى {size}، لسماعه.',
  empty: 'فارغة',
  row: 'الصف {row}: {tiles}.',
  merged: 'اندماج: {tiles}.',
  spawned: 'بلاطة جديدة {tile}، الصف {row}، العمود {column}.',
  blocked: 'لم يتحرك شيء.',
  undone: 'تم التراجع.',
  dealt: 'لعبة جديدة.',
  resumed: 'لعبتك.',
  kilo: '{count}K',
  mega: '{count}M',
  giga: '{count}G',
  notSaved: 'لا يتم حفظ لعبتك.',
  movesLeft: 'الحركات المتبقية: {count}',
  paused: 'متوقفة مؤقتًا',
  helpArrows: 'حرّك بالأسهم',
  largestTile: 'أكبر بلاطة',
  moves: 'الحركات',
  newBest: 'رقم قياسي جديد!',
  boardArrow: 'الحركة المقترحة: {direction}.',
  boardWrongArrow: 'حركة خاطئة: {direction}.',
  boardHighlight: '{tile}، مميَّز',
  ...hint,
  ...replay,
  ...review,
  ...analysis,
  ...daily,
  ...sound,
};

export default ar;
