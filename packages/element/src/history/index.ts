export { MAX_BACKUP_MEGABYTES, type ImportResult } from './backup.js';
export { GameHistory, openHistory, type KeepOptions, type KeptGame } from './history.js';
export { emojiBoard } from '../shared/emoji-board.js';
export type { PlayedGame } from './played-game.js';
export type { Totals } from './totals.js';
