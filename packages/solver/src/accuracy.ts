/** A difference in chance that is within the error of the estimate. */
const NOISE = 0.01;

/**
 * A move with this much at stake gets half of the greatest weight, so that no one move dominates.
 */
const HALF_WEIGHT_STAKE = 0.2;

/**
 * Every game starts with this much weight, so that small errors cannot ruin an easy game's figure.
 */
const CREDIT = 0.5;

/** How much of the chance that a game's moves could have lost they kept, as a weighted share. */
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
