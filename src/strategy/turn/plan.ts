// The best play of one turn, for any worth that is put on the ways in which it can end.
import type { Moves, Place, Roll, TurnGraph } from './graph.js';
import { bestOf, meanOfBest } from './model.js';

export interface Payoff {
  readonly ofEnd: (end: Place) => number;
  /** No end is worth more. */
  readonly most: number;
  /** The plan looks no farther than this total, and takes a turn that gets there as banked. */
  readonly horizon: number;
}

const ONLY_BANK: Moves = { mayBank: true, rolls: [] };

/** The worths of one roll's choices. Hog's have the most, and so do charts with 32 odd lines. */
const scratch = new Float64Array(4096);

/**
 * The chance of each end of a turn, where `leave` passes on the chance of standing at a place. A turn
 * may roll on for ever, so it is followed only until its chance is `negligible`.
 */
export function followTurn(
  start: Place,
  negligible: number,
  leave: (place: Place, pass: (to: Place, chance: number) => void) => void,
): Map<Place, number> {
  const chances = new Map([[start, 1]]);
  // The lowest total comes last, so that all the ways to a place are known when it is left.
  const waiting = start.node.outcome ? [] : [start];
  for (let place; (place = waiting.pop());) {
    const reached = chances.get(place)!;
    chances.delete(place);
    if (reached < negligible) continue;
    leave(place, (to, chance) => {
      const before = chances.get(to);
      chances.set(to, (before ?? 0) + reached * chance);
      if (before !== undefined || to.node.outcome) return;
      let at = waiting.length;
      while (at > 0 && waiting[at - 1]!.total < to.total) at--;
      waiting.splice(at, 0, to);
    });
  }
  return chances;
}

export class TurnPlan {
  /** By a place's id; `NaN` until it is asked for. */
  private worths = new Float64Array(0);
  private chosen: Roll | null = null;

  constructor(
    readonly graph: TurnGraph,
    private readonly payoff: Payoff,
  ) {}

  /** Of standing at this place, and playing on as well as can be. */
  worth(place: Place): number {
    if (place.id >= this.worths.length) this.grow();
    const known = this.worths[place.id]!;
    if (!Number.isNaN(known)) return known;
    const worth = place.node.outcome ? this.payoff.ofEnd(place) : this.choose(place);
    return (this.worths[place.id] = worth);
  }

  /** Of this roll, with the best choice from each way in which it can land. */
  ofRoll(roll: Roll): number {
    return meanOfBest(roll.model.groups, this.worthsAfter(roll));
  }

  /** How a turn from here ends under the plan. */
  endsFrom(start: Place, negligible: number): Map<Place, number> {
    return followTurn(start, negligible, (place, pass) => {
      this.choose(place);
      const roll = this.chosen;
      if (!roll) return pass(this.graph.bankAt(place), 1);
      const worths = this.worthsAfter(roll);
      const chances = roll.model.choices.map(() => 0);
      for (const { chance, picks } of roll.model.groups) chances[bestOf(picks, worths)]! += chance;
      this.graph.nextOf(roll).forEach((to, at) => chances[at] && pass(to, chances[at]));
    });
  }

  /** They hold until the next roll is looked at, so all are worked out before the first is written. */
  private worthsAfter(roll: Roll): Float64Array {
    const next = this.graph.nextOf(roll);
    for (const place of next) if (!(this.worths[place.id]! > -Infinity)) this.worth(place);
    for (let at = 0; at < next.length; at++) scratch[at] = this.worths[next[at]!.id]!;
    return scratch;
  }

  /** Gives the worth of the best move, and leaves that in `chosen`: a roll, or none if a bank is as good. */
  private choose(place: Place): number {
    const { graph, payoff } = this;
    const { mayBank, rolls } = place.total < payoff.horizon ? graph.movesAt(place) : ONLY_BANK;
    let best = mayBank ? this.worth(graph.bankAt(place)) : -Infinity;
    let chosen = null;
    for (const roll of rolls) {
      // A roll that would not pay even if all but its risks brought the most needs no closer look.
      let bound = payoff.most;
      for (let at = 0; at < roll.risks.length; at++) {
        bound -= roll.model.risks[at]!.chance * (payoff.most - this.worth(roll.risks[at]!));
      }
      const worth = bound > best ? this.ofRoll(roll) : bound;
      if (worth <= best) continue;
      best = worth;
      chosen = roll;
    }
    this.chosen = chosen;
    return best;
  }

  private grow(): void {
    const known = this.worths;
    this.worths = new Float64Array(Math.max(this.graph.size, 2 * known.length)).fill(NaN);
    this.worths.set(known);
  }
}
