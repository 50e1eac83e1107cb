export type { Direction } from './direction.js';
export { createGame, hasWon, isOver, move, movesOf, undo, type Game } from './game.js';
export { parseRecord, toRecord, type ParseOptions, type ParseResult } from './record.js';
export type { Setup } from './setup.js';
export { legalMoves, slide, type Path, type Slide } from './slide.js';
export { spawnsOf, type Spawn } from './spawn.js';
