// Machine-made.
import type { HINT_ENGLISH } from './messages.js';

type Translation = Readonly<Record<keyof typeof HINT_ENGLISH & `hint${string}`, string>>;

export const ar: Translation = {
  hint: 'تلميح',
  hintAdvice: 'تلميح: {direction}',
  hintWatch: 'شاهد',
  hintStop: 'إيقاف',
  hintSpeed: 'السرعة {speed}',
  hintWatching: 'يلعب الحاسوب نسخة من لعبتك.',
  hintCopy: 'هذه نسخة الحاسوب، ولا تُحفظ.',
};

export const de: Translation = {
  hint: 'Tipp',
  hintAdvice: 'Tipp: {direction}',
  hintWatch: 'Zusehen',
  hintStop: 'Stopp',
  hintSpeed: 'Tempo {speed}',
  hintWatching: 'Der Computer spielt eine Kopie.',
  hintCopy: 'Kopie des Computers, nicht gespeichert.',
};

export const es: Translation = {
  hint: 'Pista',
  hintAdvice: 'Pista: {direction}',
  hintWatch: 'Ver jugar',
  hintStop: 'Parar',
  hintSpeed: 'Velocidad {speed}',
  hintWatching: 'La máquina juega con una copia.',
  hintCopy: 'Copia de la máquina. No se guarda.',
};

export const fr: Translation = {
  hint: 'Indice',
  hintAdvice: 'Indice\u00a0: {direction}',
  hintWatch: 'Regarder',
  hintStop: 'Arrêter',
  hintSpeed: 'Vitesse {speed}',
  hintWatching: 'Le solveur joue sur une copie.',
  hintCopy: 'Copie du solveur, non enregistrée.',
};

export const ja: Translation = {
  hint: 'ヒント',
  hintAdvice: 'ヒント：{direction}',
  hintWatch: '観戦',
  hintStop: '停止',
  hintSpeed: '速度 {speed}',
  hintWatching: 'AIがゲームのコピーをプレイ中です。',
  hintCopy: 'これはAIのコピーです。保存されません。',
};

export const pt: Translation = {
  hint: 'Dica',
  hintAdvice: 'Dica: {direction}',
  hintWatch: 'Assistir',
  hintStop: 'Parar',
  hintSpeed: 'Velocidade {speed}',
  hintWatching: 'O computador joga uma cópia.',
  hintCopy: 'Cópia do computador. Não é salva.',
};

export const zh: Translation = {
  hint: '提示',
  hintAdvice: '提示：{direction}',
  hintWatch: '观看',
  hintStop: '停止',
  hintSpeed: '速度 {speed}',
  hintWatching: 'AI 正在玩你这局游戏的副本。',
  hintCopy: '这是 AI 的副本，不会保存。',
};
