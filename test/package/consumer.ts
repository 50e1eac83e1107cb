// What a TypeScript user writes. The package tests check this against the installed package.
import { TileMergeGame, type Direction, type Messages, type Phase } from 'tile-merge-game';
import { createGame, move, parseRecord, type Game } from 'tile-merge-game/core';
import 'tile-merge-game/hint';
import german from 'tile-merge-game/locales/de';
import picnic from 'tile-merge-game/themes/picnic';
import { bestMove } from 'tile-merge-game/solver';

const element: TileMergeGame = document.createElement('tile-merge-game');
element.messages = german;
document.createElement('tm-hint').hint();

export const isElement = element instanceof TileMergeGame;
export const phase: Phase = element.phase;
export const texts: Partial<Messages> = { newGame: 'Again' };
export const whole: Messages = german;
element.faces = picnic.faces;
const restored = element.restore('', { best: 1, maxMoves: 9 });
export const isOtherSetup = !restored.ok && restored.error.code === 'other-setup';
export const advice: Direction | undefined = bestMove(element.game);
export const next: Game = move(createGame({ size: 5 }), 'left');

element.addEventListener('score-change', ({ detail }) => detail.delta.toFixed());
document.addEventListener('game-over', ({ detail }) => detail.guest || parseRecord(detail.record));

// Each of these would pass if a type had fallen back to `any`.
// @ts-expect-error -- There is no such direction.
element.move('north');
// @ts-expect-error -- The score is read-only.
element.score = 1;
// @ts-expect-error -- There is no such message.
element.messages = { newgame: 'Again' };
// @ts-expect-error -- This event has no record.
element.addEventListener('score-change', ({ detail }) => detail.record);
// @ts-expect-error -- A result has a game only when it is ok.
export const unchecked = parseRecord('').game;
