// In your project: 'tile-merge-game/core', 'tile-merge-game' and 'tile-merge-game/solver'.
import { createGame, move, toRecord } from '../../packages/core/src/index.js';
import '../../packages/element/src/index.js';
import { bestMove } from '../../packages/solver/src/index.js';

let game = createGame({ seed: 'solver' });
for (let direction; game.moves < 100 && (direction = bestMove(game));) {
  game = move(game, direction);
}
document.querySelector('tile-merge-game')?.load(toRecord(game));
