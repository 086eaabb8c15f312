// The best play of one turn, for any worth that is put on the ways in which it can end.
import type { Moves, Place, Roll, TurnGraph } from './graph.js';
import { bestOf, meanOfBest } from './model.js';

export interface Payoff {
  readonly ofEnd: (end: Place) => number;
  /** No end is worth more. */
  readonly most: number;
  /** The plan looks no farther than this total, and takes a turn that gets there as banked. */
  readonly horizon: number;
  /** It does the same once it has caused this much work in the store of its graph. */
  readonly maxWork: number;
}

const ONLY_BANK: Moves = { mayBank: true, rolls: [] };
/** Stands for the worth of a place while that is being worked out. */
const OPEN = -Infinity;
const WORK_OF_END = 50;
const MAX_DEPTH = 600;
const MAX_FOLLOWED = 100_000;

/** The worths of one roll's choices. */
let scratch = new Float64Array(1024);

/**
 * The chance of each end of a turn, where `leave` passes on the chance of standing at a place. A turn
 * may roll on for ever, so it is followed only until its chance is `negligible`.
 */
export function followTurn(
  start: Place,
  negligible: number,
  leave: (place: Place, pass: (to: Place, chance: number) => void) => void,
): Map<Place, number> {
  const ends = new Map<Place, number>();
  const chances = new Map<Place, number>();
  // The lowest total comes last, so that the ways to a place are mostly known when it is left.
  const waiting: Place[] = [];
  let reached = 1;
  function pass(to: Place, chance: number): void {
    const all = to.node.outcome ? ends : chances;
    const before = all.get(to);
    all.set(to, (before ?? 0) + reached * chance);
    if (before !== undefined || all === ends) return;
    let at = waiting.length;
    while (at > 0 && waiting[at - 1]!.total <= to.total) at--;
    waiting.splice(at, 0, to);
  }
  pass(start, 1);
  for (let left = MAX_FOLLOWED, place; left > 0 && (place = waiting.pop()); left--) {
    reached = chances.get(place)!;
    chances.delete(place);
    if (reached >= negligible) leave(place, pass);
  }
  return ends;
}

export class TurnPlan {
  /** Whether it took a turn as banked that might do better: at its horizon, or having run out of work. */
  metHorizon = false;
  ranOut = false;
  work = 0;
  /** By a place's id; `NaN` until it is asked for. */
  private worths = new Float64Array(0);
  private chosen: Roll | null = null;
  private depth = 0;
  /** The places with a choice, each after those that it leads to. */
  private readonly order: Place[] = [];
  /** House rules can lead a turn back to where it was. Its worths then rest on a guess at first. */
  private hasGuessed = false;

  constructor(
    readonly graph: TurnGraph,
    private readonly payoff: Payoff,
  ) {}

  /** Of standing at this place, and playing on as well as can be. */
  worth(place: Place): number {
    this.workOut(place);
    this.settle();
    return this.worths[place.id]!;
  }

  /** Of this roll, with the best choice from each way in which it can land. */
  ofRoll(roll: Roll): number {
    const worths = this.worthsAfter(roll);
    if (!this.hasGuessed) return meanOfBest(roll.model.groups, worths);
    this.settle();
    return meanOfBest(roll.model.groups, this.worthsAfter(roll));
  }

  /** How a turn from here ends under the plan. */
  endsFrom(start: Place, negligible: number): Map<Place, number> {
    this.worth(start);
    return followTurn(start, negligible, (place, pass) => {
      this.choose(place);
      const roll = this.chosen;
      if (!roll) return pass(this.graph.bankAt(place), 1);
      const worths = this.worthsAfter(roll);
      const chances = new Float64Array(roll.steps.length);
      for (const { chance, picks } of roll.model.groups) chances[bestOf(picks, worths)]! += chance;
      this.graph.nextOf(roll).forEach((to, at) => chances[at] && pass(to, chances[at]));
    });
  }

  private workOut(place: Place): number {
    if (place.id >= this.worths.length) this.grow();
    const known = this.worths[place.id]!;
    if (known > OPEN) return known;
    if (known === OPEN) {
      this.hasGuessed = true;
      return (this.worths[place.id] = 0);
    }
    this.worths[place.id] = OPEN;
    this.depth++;
    if (place.node.outcome) this.work += WORK_OF_END;
    const worth = place.node.outcome ? this.payoff.ofEnd(place) : this.choose(place);
    this.depth--;
    if (place.moves) this.order.push(place);
    return (this.worths[place.id] = worth);
  }

  /** Goes over the places again until no guess is left in their worths. */
  private settle(): void {
    while (this.hasGuessed && !this.ranOut) {
      this.hasGuessed = false;
      for (const place of this.order) {
        const worth = this.choose(place);
        if (this.ranOut) return;
        this.hasGuessed ||= Math.abs(worth - this.worths[place.id]!) > 1e-15 * Math.abs(worth);
        this.worths[place.id] = worth;
      }
    }
  }

  /** They hold until the next roll is looked at, so all are worked out before the first is written. */
  private worthsAfter(roll: Roll): Float64Array {
    const { store } = this.graph;
    const before = store.work;
    const next = this.graph.nextOf(roll);
    this.work += store.work - before + next.length + roll.model.groups.length / 4;
    for (const place of next) if (!(this.worths[place.id]! > OPEN)) this.workOut(place);
    if (scratch.length < next.length) scratch = new Float64Array(next.length);
    for (let at = 0; at < next.length; at++) scratch[at] = this.worths[next[at]!.id]!;
    return scratch;
  }

  private movesAt(place: Place): Moves {
    const { graph, payoff } = this;
    const isBeyond = place.total >= payoff.horizon;
    const isSpent =
      this.depth > MAX_DEPTH || (this.work > payoff.maxWork && (this.depth > 0 || this.hasGuessed));
    this.metHorizon ||=
      isBeyond && (this.workOut(graph.bankAt(place)) < payoff.most || !graph.mayBankAt(place));
    this.ranOut ||= isSpent;
    if (isBeyond || isSpent || (this.ranOut && !place.moves)) return ONLY_BANK;
    const before = graph.store.work;
    const moves = graph.movesAt(place);
    this.work += graph.store.work - before;
    return moves;
  }

  /** Gives the worth of the best move, and leaves that in `chosen`: a roll, or none if a bank is as good. */
  private choose(place: Place): number {
    const { graph, payoff } = this;
    const { mayBank, rolls } = this.movesAt(place);
    let best = mayBank ? this.workOut(graph.bankAt(place)) : -Infinity;
    let chosen = null;
    for (const roll of rolls) {
      // A roll that would not pay even if all but its risks brought the most needs no closer look.
      let bound = payoff.most;
      for (let at = 0; at < roll.risks.length; at++) {
        const end = roll.risks[at]!;
        if (end.node.outcome)
          bound -= roll.model.risks[at]!.chance * (payoff.most - this.workOut(end));
      }
      const worth = bound > best ? meanOfBest(roll.model.groups, this.worthsAfter(roll)) : bound;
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
