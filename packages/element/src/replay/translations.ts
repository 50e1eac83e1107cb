// Machine-made translations.

import type { ReplayMessages } from './messages.js';

type Translation = Pick<ReplayMessages, keyof ReplayMessages & `replay${string}`>;

export const ar: Translation = {
  replayName: 'إعادة اللعبة',
  replayMove: 'النقلة',
  replayPlayed: 'الاتجاه',
  replayStart: 'البداية',
  replayPosition: 'الموضع في اللعبة',
  replayMoveOf: 'النقلة {move} من {moves}',
  replayPlay: 'تشغيل',
  replayPause: 'إيقاف مؤقت',
  replayBack: 'نقلة إلى الخلف',
  replayForward: 'نقلة إلى الأمام',
  replaySpeed: 'السرعة {speed}',
  replayBadRecord: 'تعذّر عرض هذه اللعبة.',
};

export const de: Translation = {
  replayName: 'Wiederholung',
  replayMove: 'Zug',
  replayPlayed: 'Gespielt',
  replayStart: 'Start',
  replayPosition: 'Stelle im Spiel',
  replayMoveOf: 'Zug {move} von {moves}',
  replayPlay: 'Abspielen',
  replayPause: 'Anhalten',
  replayBack: 'Einen Zug zurück',
  replayForward: 'Einen Zug vor',
  replaySpeed: 'Tempo {speed}',
  replayBadRecord: 'Dieses Spiel lässt sich nicht anzeigen.',
};

export const es: Translation = {
  replayName: 'Repetición',
  replayMove: 'Jugada',
  replayPlayed: 'Dirección',
  replayStart: 'Inicio',
  replayPosition: 'Posición en la partida',
  replayMoveOf: 'Jugada {move} de {moves}',
  replayPlay: 'Reproducir',
  replayPause: 'Pausar',
  replayBack: 'Una jugada atrás',
  replayForward: 'Una jugada adelante',
  replaySpeed: 'Velocidad {speed}',
  replayBadRecord: 'No se puede mostrar esta partida.',
};

export const fr: Translation = {
  replayName: 'Replay',
  replayMove: 'Coup',
  replayPlayed: 'Joué',
  replayStart: 'Début',
  replayPosition: 'Position dans la partie',
  replayMoveOf: 'Coup {move} sur {moves}',
  replayPlay: 'Lecture',
  replayPause: 'Pause',
  replayBack: 'Coup précédent',
  replayForward: 'Coup suivant',
  replaySpeed: 'Vitesse {speed}',
  replayBadRecord: 'Impossible d’afficher cette partie.',
};

export const ja: Translation = {
  replayName: 'リプレイ',
  replayMove: '手数',
  replayPlayed: '方向',
  replayStart: '開始',
  replayPosition: 'ゲーム内の位置',
  replayMoveOf: '{moves} 手中 {move} 手目',
  replayPlay: '再生',
  replayPause: '一時停止',
  replayBack: '1手戻る',
  replayForward: '1手進む',
  replaySpeed: '速度 {speed}',
  replayBadRecord: 'このゲームは表示できません。',
};

export const pt: Translation = {
  replayName: 'Replay',
  replayMove: 'Jogada',
  replayPlayed: 'Direção',
  replayStart: 'Início',
  replayPosition: 'Posição no jogo',
  replayMoveOf: 'Jogada {move} de {moves}',
  replayPlay: 'Reproduzir',
  replayPause: 'Pausar',
  replayBack: 'Voltar uma jogada',
  replayForward: 'Avançar uma jogada',
  replaySpeed: 'Velocidade {speed}',
  replayBadRecord: 'Não é possível mostrar este jogo.',
};

export const zh: Translation = {
  replayName: '回放',
  replayMove: '步数',
  replayPlayed: '方向',
  replayStart: '开局',
  replayPosition: '对局中的位置',
  replayMoveOf: '第 {move} 步，共 {moves} 步',
  replayPlay: '播放',
  replayPause: '暂停',
  replayBack: '后退一步',
  replayForward: '前进一步',
  replaySpeed: '速度 {speed}',
  replayBadRecord: '无法显示这局游戏。',
};
