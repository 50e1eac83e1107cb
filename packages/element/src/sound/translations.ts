// Machine-made.
import type { SoundMessages } from './messages.js';

export const ar: SoundMessages = { soundSwitch: 'الصوت', soundBlocked: 'انقر لتشغيل الصوت' };
export const de: SoundMessages = { soundSwitch: 'Ton', soundBlocked: 'Für Ton tippen' };
export const es: SoundMessages = { soundSwitch: 'Sonido', soundBlocked: 'Toca para oír' };
export const fr: SoundMessages = { soundSwitch: 'Son', soundBlocked: 'Touchez pour le son' };
export const ja: SoundMessages = { soundSwitch: 'サウンド', soundBlocked: 'タップで音を出す' };
export const pt: SoundMessages = { soundSwitch: 'Som', soundBlocked: 'Toque para ouvir' };
export const zh: SoundMessages = { soundSwitch: '声音', soundBlocked: '点按开启声音' };
