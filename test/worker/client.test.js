import { expect } from '@open-wc/testing';
import { createGame, isOver, move, toRecord } from '../../packages/core/src/index.js';
import { WorkerClient } from '../../packages/element/src/shared/worker/client.js';
import { afterTest, until } from '../element/stage.js';

const BOARD = createGame({ start: '2 4 2 . / 64 32 8 4 / 2 64 32 8 / 32 128 64 16' });

function record(size, most) {
  let game = createGame({ size, seed: 'shared' });
  for (let turn = 0; game.moves < most && !isOver(game); turn++) {
    game = move(game, ['left', 'up', 'right', 'down'][turn % 4]);
  }
  return toRecord(game);
}

function client() {
  const made = new WorkerClient(
    () => import('../../packages/element/src/shared/worker/solver.worker.js'),
  );
  afterTest(() => made.close());
  return made;
}

const bestOf = async (solver) =>
  (await solver.run('rateMoves', [{ cells: BOARD.cells }]))[0].direction;

/** Starts a review that takes many slices, and waits until it is under way. */
async function longReview(solver) {
  const seen = { done: 0, total: Infinity };
  const onProgress = (progress) => Object.assign(seen, progress);
  void solver.run('review', [record(8, 50_000), 0], { onProgress });
  await until(() => seen.done);
  return seen;
}

function watchWorkers(Base = Worker) {
  const original = Worker;
  const workers = { started: 0, running: 0 };
  window.Worker = class extends Base {
    constructor(address) {
      super(address);
      workers.started++;
      workers.running++;
    }
    terminate() {
      workers.running--;
      super.terminate();
    }
  };
  afterTest(() => (window.Worker = original));
  return workers;
}

describe("The solver's clients", () => {
  it('share one worker, which the last to close frees', async () => {
    const workers = watchWorkers();
    const [last, ...others] = Array.from({ length: 10 }, client);
    expect(await Promise.all([last, ...others].map(bestOf))).to.eql(Array(10).fill('up'));
    for (const other of others) other.close();
    expect(workers).to.eql({ started: 1, running: 1 });
    last.close();
    expect(workers).to.eql({ started: 1, running: 0 });
    expect([await bestOf(last), workers.started]).to.eql(['up', 2]);
  });

  it('keep no worker for one that closes while the solver loads', async () => {
    const workers = watchWorkers();
    const [gone, other] = [client(), client()];
    void bestOf(gone);
    gone.close();
    await bestOf(other);
    other.close();
    expect(workers).to.eql({ started: 1, running: 0 });
  });

  for (const [where, refuse] of Object.entries({
    'in a worker': () => {},
    'on the main thread': () => watchWorkers(null),
  })) {
    it(`do not end each other's jobs by closing or failing, ${where}`, async () => {
      refuse();
      const [patient, other] = [client(), client()];
      const seen = await longReview(patient);
      await longReview(other);
      other.close();
      for (const cells of [[], () => 'cannot be posted']) {
        const error = await other.run('rateMoves', [{ cells }]).catch((thrown) => thrown);
        expect(error instanceof Error).to.equal(true);
      }
      const { done } = seen;
      await until(() => seen.done > done);
    });
  }

  it('take turns: two long reviews both advance, and a question does not wait for them', async () => {
    const reviews = [await longReview(client()), await longReview(client())];
    expect(await bestOf(client())).to.equal('up');
    const before = reviews.map(({ done }) => done);
    await until(() => reviews.every(({ done }, index) => done > before[index]));
    expect(reviews.map(({ done, total }) => done < 0.9 * total)).to.eql([true, true]);
  });

  it('all get their answers when the worker dies', async () => {
    class Dying extends Worker {
      postMessage() {
        setTimeout(() => this.dispatchEvent(new ErrorEvent('error')));
      }
    }
    const workers = watchWorkers(Dying);
    expect(await Promise.all([client(), client()].map(bestOf))).to.eql(['up', 'up']);
    expect(workers).to.eql({ started: 1, running: 0 });
  });
});
