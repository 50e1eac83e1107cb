// Games as the solver plays them. Their scores change whenever its weights or its search do.
export const GOLDEN_GAMES = [
  { setup: { size: 3, seed: 'golden' }, moves: 100, score: 1096 },
  { setup: { size: 4, seed: 'golden' }, moves: 300, score: 4584 },
  { setup: { size: 6, seed: 'golden' }, moves: 100, score: 744 },
  {
    setup: { start: `${2 ** 30} 65536 . . / . . . . / . . . . / . . . 2`, seed: 'golden' },
    moves: 100,
    score: 752,
  },
];

/** The score after the solver has played `moves` moves, with the given copy of the packages. */
export function scoreOf({ setup, moves }, { createGame, move }, bestMove) {
  let game = createGame(setup);
  while (game.moves < moves) game = move(game, bestMove(game));
  return game.score;
}
