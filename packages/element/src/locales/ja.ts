import { ja as hint } from '../hint/translations.js';
import { ja as replay } from '../replay/translations.js';
import { ja as review } from '../review/translations.js';
import { ja as analysis } from '../analysis/translations.js';
import { ja as daily } from '../daily/translations.js';
import { ja as sound } from '../sound/translations.js';
import type { Locale } from '../text/locale.js';

/** Japanese. A machine-made translation. */
const ja: Locale = {
  name: 'Tile Merge',
  intro: 'タイルを動かして同じ数を合体。{target}を目指そう。',
  start: 'スペースキーかクリックで開始',
  startClick: 'クリックでスタート',
  startTouch: 'タップして開始',
  continue: '続きから',
  score: 'スコア',
  best: 'ベスト',
  newGame: '新しいゲーム',
  undo: '元に戻す',
  backToPrevious: '前のゲームに戻る',
  backToOwn: '自分のゲームに戻る',
  guest: 'ゲストモード（保存されません）。',
  help: '矢印キーかWASDで移動',
  helpTouch: 'スワイプか矢印をタップ',
  up: '上',
  right: '右',
  down: '下',
  left: '左',
  won: '{target}達成！',
  scoreSoFar: 'スコア {score}',
  keepPlaying: '続ける',
  over: 'ゲームオーバー',
  finalScore: '最終スコア {score}',
  tryAgain: 'もう一度',
  board: '盤面、{size}行{size}列',
  boardHelp: '1から{size}のキーで行を読み上げます。',
  empty: '空き',
  row: '{row}行目：{tiles}。',
  merged: '合体：{tiles}。',
  spawned: '{row}行{column}列に新しい{tile}。',
  blocked: '動きませんでした。',
  undone: '元に戻しました。',
  dealt: '新しいゲーム。',
  resumed: '自分のゲーム。',
  kilo: '{count}K',
  mega: '{count}M',
  giga: '{count}G',
  notSaved: 'ゲームは保存されていません。',
  movesLeft: '残り{count}手',
  paused: '一時停止中',
  helpArrows: '矢印キーで移動',
  largestTile: '最大タイル',
  moves: '手数',
  newBest: 'ベスト更新！',
  boardArrow: 'おすすめの手：{direction}。',
  boardWrongArrow: '悪手：{direction}。',
  boardHighlight: '{tile}、強調表示',
  ...hint,
  ...replay,
  ...review,
  ...analysis,
  ...daily,
  ...sound,
};

export default ja;
