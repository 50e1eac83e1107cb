// Machine-made.
import messages from '../../packages/element/src/locales/ja.js';
import type { Texts } from './en.js';

const texts: Texts = {
  tagline: 'すべらせて、合わせて、夜明けから真夜中へ。',
  mode: 'ゲームモード',
  classic: '通常',
  daily: 'デイリー',
  dailyRules: '{date}：全員が同じ配置。元に戻す・ヒントはなし。',
  share: '共有',
  settings: '設定',
  size: '盤面のサイズ',
  theme: 'テーマ',
  language: '言語',
  keys: 'キー操作',
  keysWasd: '矢印キーと WASD',
  keysVim: '矢印キー、WASD、HJKL',
  keysArrows: '矢印キーのみ',
  system: 'システム',
  light: 'ライト',
  dark: 'ダーク',
  statistics: 'あなたの記録',
  games: 'プレイ数',
  wins: '勝利数',
  bestTile: '最大タイル',
  recentScores: '最近のスコア',
  wonWith: '{score}、勝利',
  replayScore: '共有されたゲーム：{score}',
  replayMove: '{move} / {moves} 手',
  replayPosition: 'リプレイの位置',
  replayPlay: 'リプレイを再生',
  replayPause: 'リプレイを一時停止',
  replayBack: '1手戻る',
  replayForward: '1手進む',
  replayTry: '同じ配置に挑戦',
  linkCopied: 'リンクをコピーしました。ゲーム全体をリプレイできます。',
  linkToCopy: 'このリンクをコピーしてゲームを共有',
  linkDamaged:
    'リンクが途切れているか変更されているため、表示できません。あなたのゲームはそのままです。',
  linkNewer: 'このリンクには新しいバージョンが必要です。あなたのゲームはそのままです。',
  linkTooLong: 'このリンクのゲームは長すぎて開けません。あなたのゲームはそのままです。',
  loadFailed: '読み込めませんでした。接続を確認して、ページを再読み込みしてください。',
  close: '閉じる',
  machineMade: '機械翻訳を使用しています。',
};

export default { texts, messages };
