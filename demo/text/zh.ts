// Machine-made.
import messages from '../../packages/element/src/locales/zh.js';
import type { Texts } from './en.js';

const texts: Texts = {
  tagline: '滑动、合并，从黎明一路到午夜。',
  mode: '游戏模式',
  classic: '经典',
  daily: '每日',
  dailyRules: '{date}：人人同一局，不能撤销，没有提示。',
  share: '分享',
  settings: '设置',
  size: '棋盘大小',
  theme: '主题',
  language: '语言',
  system: '跟随系统',
  light: '浅色',
  dark: '深色',
  statistics: '你的统计',
  games: '局数',
  wins: '获胜',
  bestTile: '最大方块',
  recentScores: '最近得分',
  wonWith: '{score}，获胜',
  replayScore: '分享的对局：{score}',
  replayMove: '第 {move} 步，共 {moves} 步',
  replayPosition: '回放位置',
  replayPlay: '播放回放',
  replayPause: '暂停回放',
  replayBack: '后退一步',
  replayForward: '前进一步',
  replayTry: '自己试试这一局',
  linkCopied: '链接已复制，其中包含整局游戏和回放。',
  linkToCopy: '复制此链接以分享对局',
  linkDamaged: '此链接不完整或被改动，无法显示对局。你自己的游戏不受影响。',
  linkNewer: '此链接需要更新版本的游戏。你自己的游戏不受影响。',
  linkTooLong: '此链接中的对局太长，无法打开。你自己的游戏不受影响。',
  loadFailed: '加载失败。请检查网络连接并刷新页面。',
  close: '关闭',
  machineMade: '译文由机器生成。',
};

export default { texts, messages };
