import type { TurnModel } from '../turn-model.js';
import type { Outlook, Stakes, TurnSolver } from './stakes.js';

interface Throw {
  readonly safe: number;
  readonly sums: Int32Array;
  readonly chances: Float64Array;
}

/** The best play of a turn of Hog: one choice, of how many dice to throw. */
export class ThrowSolver implements TurnSolver {
  gain = 0.5;
  change = 0.5;
  readonly steps: number;

  private readonly throws: readonly Throw[];
  /** By sum, the gain of banking it. It is written as far as the throws so far can reach. */
  private readonly gains: Float64Array;
  private written = 0;

  constructor(
    { rolls }: TurnModel,
    private readonly bustScore: number,
  ) {
    this.throws = rolls.map(({ bust, groups }) => ({
      safe: 1 - bust,
      sums: Int32Array.from(groups, ({ choices }) => choices[0]!.points),
      chances: Float64Array.from(groups, ({ chance }) => chance),
    }));
    this.gains = new Float64Array(this.throws.at(-1)!.sums.at(-1)! + 1);
    this.steps = rolls.reduce((steps, { groups }) => steps + groups.length, 0);
  }

  playTurn(stakes: Stakes): void {
    const bustGain = this.begin(stakes);
    this.gain = -Infinity;
    for (const dice of this.throws) {
      // Even if every safe throw won the game, neither this nor a riskier one would be better.
      if (bustGain + dice.safe * (1 - stakes.bust - bustGain) <= this.gain) break;
      const gain = this.gainOf(dice, stakes, bustGain);
      if (gain <= this.gain) continue;
      this.gain = gain;
      this.change = this.bustScore > 0 ? 1 : dice.safe;
    }
  }

  noteBanks(): void {
    // Hog has no choice of when to bank.
  }

  lookAhead(stakes: Stakes): Outlook {
    const bustGain = this.begin(stakes);
    return {
      ofRolling: (count) => stakes.bust + this.gainOf(this.throws[count - 1]!, stakes, bustGain),
      ofChoice: ({ points }) => stakes.bank(points),
    };
  }

  /** Returns the gain of a bust, which `bustScore` turns into a bank. */
  private begin({ bank, bust }: Stakes): number {
    this.written = 0;
    return this.bustScore > 0 ? bank(this.bustScore) - bust : 0;
  }

  private gainOf({ safe, sums, chances }: Throw, { bank, bust }: Stakes, bustGain: number): number {
    const { gains } = this;
    while (this.written < sums[sums.length - 1]!) gains[++this.written] = bank(this.written) - bust;
    let gain = (1 - safe) * bustGain;
    for (let index = 0; index < sums.length; index++) {
      gain += chances[index]! * gains[sums[index]!]!;
    }
    return gain;
  }
}
