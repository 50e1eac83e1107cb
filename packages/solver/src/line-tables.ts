import type { Evaluation, Ranks } from './evaluation.js';
import { MAX_PACKED_RANK } from './search.js';

// A packed line has four bits for each rank, with its first cell in the lowest four.

export function pack(ranks: Ranks): number {
  return ranks.reduceRight((packed, rank) => (packed << 4) | rank, 0);
}

export function mirror(line: number, size: number): number {
  let mirrored = 0;
  for (let place = 0; place < size; place++, line >>= 4) mirrored = (mirrored << 4) | (line & 15);
  return mirrored;
}

function slideToStart(line: number): number {
  let slid = 0;
  for (let shift = -4, mergeable = 0; line; line >>= 4) {
    const rank = line & 15;
    if (!rank) continue;
    if (rank === mergeable && rank < MAX_PACKED_RANK) {
      slid += 1 << shift;
      mergeable = 0;
    } else {
      shift += 4;
      slid |= rank << shift;
      mergeable = rank;
    }
  }
  return slid;
}

/** Writes each line slid towards its start, and then each line slid towards its end. */
export function fillSlides(slides: Uint16Array, size: number): void {
  const lines = 1 << (4 * size);
  for (let line = 0; line < lines; line++) {
    slides[line] = slideToStart(line);
    slides[lines + mirror(line, size)] = mirror(slides[line], size);
  }
}

/** How every packed line slides and scores. The arrays stay empty until `load`. */
export class LineTables {
  /** Laid out by `fillSlides`. */
  readonly slides: Uint16Array;
  /** Laid out by `Evaluation.fillLineTables`. */
  readonly scores: Float32Array;
  private readonly size: number;
  private readonly scoresOf = new WeakMap<Evaluation, Float32Array>();
  private loaded?: Evaluation;

  constructor(size: number) {
    this.size = size;
    this.slides = new Uint16Array(2 << (4 * size));
    this.scores = new Float32Array((2 * size) << (4 * size));
  }

  /** Copies the evaluation's scores in, so that the hot loops can hold the arrays as constants. */
  load(evaluation: Evaluation): void {
    if (evaluation === this.loaded) return;
    if (!this.loaded) fillSlides(this.slides, this.size);
    this.loaded = evaluation;
    let scores = this.scoresOf.get(evaluation);
    if (!scores) {
      scores = new Float32Array(this.scores.length);
      evaluation.fillLineTables(scores, this.size);
      this.scoresOf.set(evaluation, scores);
    }
    this.scores.set(scores);
  }
}
