export { emojiBoard } from '../shared/emoji-board.js';
export {
  MAX_BACKUP_MEGABYTES,
  mergeBackups,
  type ImportResult,
  type MergeResult,
} from './backup.js';
export { GameHistory, openHistory, type ExportedChanges, type ImportOptions } from './history.js';
export type { KeepOptions, KeptGame } from './kept-element.js';
export type { GameLine, PlayedGame } from './played-game.js';
export type { Totals } from './totals.js';
