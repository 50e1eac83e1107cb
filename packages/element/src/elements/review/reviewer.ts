import type { ReactiveController, ReactiveElement } from 'lit';
import { toRecord, type Game } from '../../../../core/src/index.js';
import { DEEPEST_EFFORT } from '../../../../solver/src/effort.js';
import type { Habit } from '../../../../solver/src/index.js';
import type { JudgedMove } from '../../shared/habits/ranking.js';
import type { Timeline } from '../../shared/viewer/timeline.js';
import { WorkerClient, type RunOptions } from '../../shared/worker/client.js';
import { blamedIn, Report } from './report.js';

/** A longer game is reviewed from this far before its end, so that the wait has a limit. */
const MOST_MOVES = 20_000;

export const firstReviewed = ({ moves }: Game): number => Math.max(0, moves - MOST_MOVES);

interface Listener {
  onReady(report: Report): void;
  onDeepChance(move: number): void;
  onFailure(error: unknown): void;
}

/** Reviews a game and rates boards in a worker, for as long as its host is on a page. */
export class Reviewer implements ReactiveController {
  report?: Report;
  /** From 0 to 100. */
  percentDone = 0;
  hasFailed = false;
  /** The chance after a move, searched as deeply as `<tm-analysis>` does. `deepen` fills it in. */
  readonly deepChances = new Map<number, number>();

  readonly #host: ReactiveElement;
  readonly #listener: Listener;
  readonly #solver = new WorkerClient(() => import('../../shared/worker/solver.worker.js'));
  #game?: Game;
  #habit?: Habit;
  #isDeepening = false;

  constructor(host: ReactiveElement, listener: Listener) {
    this.#host = host;
    this.#listener = listener;
    host.addController(this);
  }

  /** Drops all work on the last game, and starts on this one. */
  open(game: Game | undefined, habit?: Habit): void {
    this.#stop();
    this.deepChances.clear();
    this.#game = game;
    this.#habit = habit;
    this.report = undefined;
    if (this.#host.isConnected) void this.#review();
  }

  /** Every legal move, the hint first. It never settles if the work is dropped or fails. */
  rate({ cells }: Game, effort?: number): Promise<JudgedMove[]> {
    return new Promise((resolve) => {
      this.#solver
        .run('judgeMoves', [{ cells }, { effort }])
        .then(resolve, (error) => this.#fail(error));
    });
  }

  /**
   * Finds the deep chance of the first of these moves that lacks one, and updates the host, which
   * then calls this again. A whole game would take a minute, and one board at a time builds up no
   * queue.
   */
  async deepen(timeline: Timeline, moves: readonly number[]): Promise<void> {
    const move = moves.find((each) => !this.deepChances.has(each));
    if (move === undefined || this.#isDeepening || !this.#host.isConnected) return;
    this.#isDeepening = true;
    const rated = await this.rate(timeline.at(move), DEEPEST_EFFORT);
    const [{ chance }] = rated.filter(({ direction }) => direction === timeline.playedAt(move));
    this.#isDeepening = false;
    this.deepChances.set(move, chance);
    this.#host.requestUpdate();
    this.#listener.onDeepChance(move);
  }

  hostConnected(): void {
    if (this.report) this.#host.requestUpdate();
    else void this.#review();
  }

  hostDisconnected(): void {
    this.#stop();
  }

  #stop(): void {
    this.#solver.close();
    this.#isDeepening = false;
  }

  async #review(): Promise<void> {
    const game = this.#game;
    this.percentDone = 0;
    this.hasFailed = false;
    if (!game) return;
    const from = firstReviewed(game);
    const record = toRecord(game);
    try {
      const review = await this.#solver.run('review', [record, from], this.#progress(0, 70));
      const lesson = await this.#solver.run(
        'lesson',
        [record, { blamed: blamedIn(review, from), isWhole: !from, habit: this.#habit }],
        this.#progress(70, 100),
      );
      this.report = new Report(review, from, lesson);
    } catch (error) {
      return this.#fail(error);
    }
    // Most reviews are only read, so the worker's memory is freed until a board needs rating.
    this.#solver.close();
    this.#host.requestUpdate();
    this.#listener.onReady(this.report);
  }

  /** Job options that map the job's progress to `percentDone`, from `first` to `last`. */
  #progress(first: number, last: number): RunOptions<{ done: number; total: number }> {
    return {
      onProgress: ({ done, total }) => {
        const percent = Math.floor(first + ((last - first) * done) / total);
        if (percent !== this.percentDone) this.#host.requestUpdate();
        this.percentDone = percent;
      },
    };
  }

  #fail(error: unknown): void {
    this.#stop();
    this.report = undefined;
    this.hasFailed = true;
    this.#host.requestUpdate();
    this.#listener.onFailure(error);
  }
}
