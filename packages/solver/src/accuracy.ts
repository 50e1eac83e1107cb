/** A difference in chance that is within the error of the estimate. */
const NOISE = 0.01;

/** A move with this much at stake has half the weight that any can have, so no one move decides. */
const HALF_WEIGHT_STAKE = 0.2;

/** Every game is credited with this weight, so that trifles cannot spoil one with little at stake. */
const CREDIT = 0.5;

/** The share of what was at stake that a game's moves kept. */
export class Accuracy {
  private lost = 0;
  private atStake = CREDIT;

  /** `cost` is the chance that a move gave away, and `stake` what the worst move would have. */
  add(cost: number, stake: number): void {
    this.lost += Math.max(0, cost - NOISE) / (stake + HALF_WEIGHT_STAKE);
    this.atStake += Math.max(0, stake - NOISE) / (stake + HALF_WEIGHT_STAKE);
  }

  get percent(): number {
    return Math.round(1000 * (1 - this.lost / this.atStake)) / 10;
  }
}
