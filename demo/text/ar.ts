// Machine-made.
import messages from '../../packages/element/src/locales/ar.js';
import type { Texts } from './en.js';

const texts: Texts = {
  tagline: 'حرّك وادمج واصعد من الفجر إلى منتصف الليل.',
  mode: 'نمط اللعب',
  classic: 'عادي',
  daily: 'يومي',
  dailyRules: '{date}: التوزيع نفسه للجميع. بلا تراجع ولا تلميحات.',
  share: 'مشاركة',
  settings: 'الإعدادات',
  size: 'حجم اللوحة',
  theme: 'المظهر',
  language: 'اللغة',
  system: 'النظام',
  light: 'فاتح',
  dark: 'داكن',
  statistics: 'إحصاءاتك',
  games: 'الألعاب',
  wins: 'مرات الفوز',
  bestTile: 'أكبر بلاطة',
  recentScores: 'آخر النتائج',
  wonWith: '{score}، فوز',
  replayScore: 'لعبة مشتركة: {score}',
  replayMove: 'النقلة {move} من {moves}',
  replayPosition: 'الموضع في الإعادة',
  replayPlay: 'تشغيل الإعادة',
  replayPause: 'إيقاف الإعادة مؤقتًا',
  replayBack: 'نقلة إلى الخلف',
  replayForward: 'نقلة إلى الأمام',
  replayTry: 'جرّب هذا التوزيع بنفسك',
  linkCopied: 'نُسخ الرابط. فيه اللعبة كاملة مع إعادتها.',
  linkToCopy: 'انسخ هذا الرابط لمشاركة اللعبة',
  linkDamaged: 'هذا الرابط مبتور أو معدَّل، فلا يمكن عرض لعبته. لعبتك لم تتغير.',
  linkNewer: 'يحتاج هذا الرابط إلى إصدار أحدث من اللعبة. لعبتك لم تتغير.',
  linkTooLong: 'اللعبة في هذا الرابط أطول من أن تُفتح. لعبتك لم تتغير.',
  loadFailed: 'تعذّر التحميل. تحقق من الاتصال وأعد تحميل الصفحة.',
  close: 'إغلاق',
  machineMade: 'الترجمات آلية.',
};

export default { texts, messages };
