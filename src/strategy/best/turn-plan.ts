// The best play of one turn, for any worth that is put on the ways in which it can end.
import { slotOf, type GridRoll, type TurnGrid } from './turn-grid.js';

/** What each end of a turn is worth. */
export interface Payoff {
  readonly bank: (total: number, diceLeft: number) => number;
  /** Whether `bank` looks at the dice that are left. */
  readonly mindsDice: boolean;
  readonly bust: number;
  readonly wipe: number;
  /** Of an instant win. */
  readonly win: number;
  /** The least total that may be banked. */
  readonly least: number;
  /** The total that lands on an exact target, or `Infinity`. */
  readonly exact: number;
}

/** How a turn ends under a plan. `banks` has the chance of each row; the rest is busts. */
export interface TurnEnds {
  readonly banks: Float64Array;
  readonly wipe: number;
  readonly win: number;
}

const ROLL = 0;
const BANK = 1;
const OVERSHOOT = 2;

/** Works backwards over the totals `base`, `base + step`, …. From row `rows` on, it just banks. */
export class TurnPlan {
  /** The worth of having just made a choice, and what to do then, by row and slot. */
  private readonly worth: Float64Array;
  private readonly next: Uint8Array;

  constructor(
    readonly grid: TurnGrid,
    private readonly payoff: Payoff,
    private readonly rows: number,
    readonly base = 0,
  ) {
    this.worth = new Float64Array((rows + grid.longestJump) * grid.width);
    this.next = new Uint8Array(this.worth.length);
    for (let row = rows + grid.longestJump - 1; row > 0; row--) this.fill(row);
  }

  /** The worth of this roll with that row's total in hand. */
  ofRoll(roll: GridRoll, row: number): number {
    const { worth, payoff } = this;
    const { chances, groupEnds, jumps } = roll;
    const start = row * this.grid.width;
    let mean = roll.bust * payoff.bust + roll.wipe * payoff.wipe + roll.win * payoff.win;
    for (let group = 0, choice = 0; group < chances.length; group++) {
      let best = -Infinity;
      for (const end = groupEnds[group]!; choice < end; choice++) {
        const value = worth[start + jumps[choice]!]!;
        if (value > best) best = value;
      }
      mean += chances[group]! * best;
    }
    return mean;
  }

  /** The best roll to open a turn with, as if that row's total were in hand. */
  opening(row = 0): { roll: GridRoll; worth: number } {
    return this.grid.openings
      .map((roll) => ({ roll, worth: this.ofRoll(roll, row) }))
      .reduce((best, other) => (other.worth > best.worth ? other : best));
  }

  /** Follows the plan forwards through a whole turn. */
  ends(): TurnEnds {
    const { worth, next } = this;
    const { width, rolls } = this.grid;
    const reached = new Float64Array(worth.length);
    const ends = { banks: new Float64Array(worth.length / width), wipe: 0, win: 0 };
    const spread = (roll: GridRoll, row: number, chance: number): void => {
      ends.wipe += chance * roll.wipe;
      ends.win += chance * roll.win;
      for (let group = 0, choice = 0; group < roll.chances.length; group++) {
        let best = -1;
        for (; choice < roll.groupEnds[group]!; choice++) {
          const at = row * width + roll.jumps[choice]!;
          if (best < 0 || worth[at]! > worth[best]!) best = at;
        }
        reached[best]! += chance * roll.chances[group]!;
      }
    };
    spread(this.opening().roll, 0, 1);
    for (let at = width; at < reached.length; at++) {
      if (reached[at] === 0) continue;
      const row = Math.floor(at / width);
      if (next[at] === BANK) ends.banks[row]! += reached[at]!;
      if (next[at] === ROLL) spread(rolls[(at % width) >> 1]!, row, reached[at]!);
    }
    return ends;
  }

  private fill(row: number): void {
    const { worth, next, payoff } = this;
    const { width, step, sequels } = this.grid;
    const total = this.base + row * step;
    const start = row * width;
    if (total > payoff.exact) {
      worth.fill(payoff.bust, start, start + width);
      next.fill(OVERSHOOT, start, start + width);
      return;
    }
    const stops = total === payoff.exact || row >= this.rows;
    let banked = payoff.bank(total, 0);
    worth[start] = banked;
    next[start] = BANK;
    for (const roll of sequels) {
      if (payoff.mindsDice) banked = payoff.bank(total, roll.count);
      const rolled = stops ? banked : this.ofRoll(roll, row);
      const banks = stops || (total >= payoff.least && banked >= rolled);
      const free = start + slotOf(roll.count, false);
      const forced = start + slotOf(roll.count, true);
      worth[free] = banks ? banked : rolled;
      next[free] = banks ? BANK : ROLL;
      worth[forced] = rolled;
      next[forced] = stops ? BANK : ROLL;
    }
  }
}
