import { zh as hint } from '../hint/translations.js';
import { zh as replay } from '../replay/translations.js';
import { zh as review } from '../review/translations.js';
import { zh as analysis } from '../analysis/translations.js';
import { zh as daily } from '../daily/translations.js';
import { zh as sound } from '../sound/translations.js';
import type { Locale } from '../text/locale.js';

/** Simplified Chinese. A machine-made translation. */
const zh: Locale = {
  name: 'Tile Merge',
  intro: '滑动方块，两个相同的合成一个，目标是 {target}。',
  start: '按空格键或点击开始',
  startClick: '点击开始',
  startTouch: '轻触开始',
  continue: '继续',
  score: '得分',
  best: '最高分',
  newGame: '新游戏',
  undo: '撤销',
  backToPrevious: '返回上一局',
  backToOwn: '返回我的游戏',
  guest: '访客模式，不会保存。',
  help: '用方向键或 WASD 移动',
  helpTouch: '滑动或轻触箭头',
  up: '上',
  right: '右',
  down: '下',
  left: '左',
  won: '合成了 {target}！',
  scoreSoFar: '得分 {score}',
  keepPlaying: '继续玩',
  over: '游戏结束',
  finalScore: '最终得分 {score}',
  tryAgain: '再来一局',
  board: '棋盘，{size} 行 {size} 列',
  boardHelp: '按数字键 1 到 {size} 朗读对应的行。',
  empty: '空',
  row: '第 {row} 行：{tiles}。',
  merged: '合成 {tiles}。',
  spawned: '新方块 {tile}，第 {row} 行第 {column} 列。',
  blocked: '没有方块移动。',
  undone: '已撤销。',
  dealt: '新游戏。',
  resumed: '你的游戏。',
  kilo: '{count}K',
  mega: '{count}M',
  giga: '{count}G',
  notSaved: '游戏未被保存。',
  movesLeft: '剩余步数：{count}',
  paused: '已暂停',
  helpArrows: '用方向键移动',
  largestTile: '最大方块',
  moves: '步数',
  newBest: '新纪录！',
  boardArrow: '建议走法：{direction}。',
  boardWrongArrow: '错误走法：{direction}。',
  boardHighlight: '{tile}，已标出',
  ...hint,
  ...replay,
  ...review,
  ...analysis,
  ...daily,
  ...sound,
};

export default zh;
