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

// Each tuning's moves, by their initials, and its accuracy for playing round and round instead.
export const GOLDEN_ANSWERS = [
  { start: '128 64 16 / 32 8 . / 2 . .', moves: 'rlrrulurrlrudluldlluddlu', accuracy: 56.2 },
  {
    start: '2048 1024 256 32 / 512 64 8 . / 16 4 . . / 2 . . .',
    moves: 'rlulurrllrlluruludluddlu',
    accuracy: 52.1,
  },
  {
    start: '8192 4096 1024 32 / 2048 64 8 . / 16 4 . . / 2 . . .',
    moves: 'rlulrlrururulrlrulllrulr',
    accuracy: 53.1,
  },
];

/** The entry that the given copy of the packages makes from the same start. */
export function answersOf({ start }, { createGame, move, movesOf }, { bestMove, reviewGame }) {
  let solved = createGame({ start, seed: 'golden' });
  let careless = solved;
  for (let turn = 0; turn < 24; turn++) {
    solved = move(solved, bestMove(solved));
    careless = move(careless, ['left', 'up', 'right', 'down'][turn % 4]);
  }
  const initials = movesOf(solved).map((direction) => direction[0]);
  return { start, moves: initials.join(''), accuracy: reviewGame(careless).accuracy };
}
