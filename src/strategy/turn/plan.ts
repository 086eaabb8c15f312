// The best play of one turn, for any worth that is put on the ways in which it can end.
import type { Moves, Place, PlaceChance, Roll, TurnGraph } from './graph.js';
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
const MAX_LAPS = 1000;

/** The worths of one roll's choices. */
let scratch = new Float64Array(1024);

export class TurnPlan {
  /** Whether it took a turn as banked that might do better: at its horizon, or having run out of work. */
  metHorizon = false;
  ranOut = false;
  work = 0;
  /** By a place's id; `NaN` until it is asked for. */
  private worths = new Float64Array(0);
  /** The rolls that it makes, each after those that it leads to. */
  private readonly rolled: Roll[] = [];
  /** The places that are no ends, in the same order. */
  private readonly order: Place[] = [];
  private depth = 0;
  /** House rules can lead a turn back to where it was. Its worths then rest on a guess at first. */
  private hasGuessed = false;

  constructor(
    readonly graph: TurnGraph,
    private readonly payoff: Payoff,
  ) {}

  /** Of standing at this place, and playing on as well as can be. */
  worth(place: Place): number {
    this.lookAt(place);
    this.settle();
    return this.worths[place.id]!;
  }

  /** Of this roll, with the best choice from each way in which it can land. */
  ofRoll(roll: Roll): number {
    const worths = this.worthsAfter(roll);
    if (!this.hasGuessed) return meanOfBest(roll.model, worths);
    this.settle();
    return meanOfBest(roll.model, this.worthsAfter(roll));
  }

  /** How a turn from these places ends under the plan. It is followed only until its chance is `negligible`. */
  endsFrom(starts: readonly PlaceChance[], negligible: number): Map<Place, number> {
    for (const [start] of starts) this.worth(start);
    const chances = new Float64Array(this.worths.length);
    const reached: Place[] = [];
    const pass = (to: Place, chance: number): void => {
      if (chances[to.id] === 0) reached.push(to);
      chances[to.id]! += chance;
    };
    for (const [start, chance] of starts) pass(start, chance);
    // One lap empties every place that is rolled from, unless the turn can lead back.
    for (let lap = 0, isLeft = true; isLeft && lap < MAX_LAPS; lap++) {
      isLeft = false;
      for (let at = this.rolled.length - 1; at >= 0; at--) {
        const roll = this.rolled[at]!;
        const here = chances[roll.from.id]!;
        chances[roll.from.id] = 0;
        if (here < negligible) continue;
        isLeft = true;
        const [next, worths] = [this.graph.nextOf(roll), this.worthsAfter(roll)];
        const { model } = roll;
        for (let group = 0; group < model.chances.length; group++)
          pass(next[bestOf(model, group, worths)]!, here * model.chances[group]!);
      }
    }
    for (const { from } of this.rolled) chances[from.id] = 0;
    const ends = new Map<Place, number>();
    for (const place of reached) {
      if (chances[place.id] === 0) continue;
      const end = place.node.outcome ? place : this.graph.bankAt(place);
      ends.set(end, (ends.get(end) ?? 0) + chances[place.id]!);
      chances[place.id] = 0;
    }
    return ends;
  }

  /** Sees to it that `worths` has this place. */
  private lookAt(place: Place): void {
    if (place.id >= this.worths.length) this.grow();
    if (!(this.worths[place.id]! > OPEN)) this.workOut(place);
  }

  private workOut(place: Place): void {
    if (this.worths[place.id] === OPEN) {
      this.hasGuessed = true;
      this.worths[place.id] = 0;
    } else if (place.node.outcome) {
      this.work += WORK_OF_END;
      this.worths[place.id] = this.payoff.ofEnd(place);
    } else {
      this.worths[place.id] = OPEN;
      this.depth++;
      this.choose(place);
      this.depth--;
      this.order.push(place);
    }
  }

  /** Goes over the places again until no guess is left in their worths. */
  private settle(): void {
    while (this.hasGuessed && !this.ranOut) {
      this.hasGuessed = false;
      this.rolled.length = 0;
      for (const place of this.order) {
        const before = this.worths[place.id]!;
        this.choose(place);
        this.hasGuessed ||= Math.abs(this.worths[place.id]! - before) > 1e-15 * Math.abs(before);
      }
      this.ranOut ||= this.hasGuessed && this.work > this.payoff.maxWork;
    }
  }

  /** They hold until the next roll is looked at, so all are worked out before the first is written. */
  private worthsAfter(roll: Roll): Float64Array {
    const { store } = this.graph;
    const before = store.work;
    const next = this.graph.nextOf(roll);
    this.work += store.work - before + next.length + (roll.model.groups.length >> 2);
    const { ids } = roll;
    if (this.graph.size > this.worths.length) this.grow();
    for (let at = 0; at < ids.length; at++)
      if (!(this.worths[ids[at]!]! > OPEN)) this.workOut(next[at]!);
    if (scratch.length < next.length) scratch = new Float64Array(next.length);
    const { worths } = this;
    for (let at = 0; at < ids.length; at++) scratch[at] = worths[ids[at]!]!;
    return scratch;
  }

  private movesAt(place: Place): Moves {
    const { graph, payoff } = this;
    if (place.total >= payoff.horizon) {
      const bank = graph.bankAt(place);
      this.lookAt(bank);
      this.metHorizon ||= this.worths[bank.id]! < payoff.most || !graph.mayBankAt(place);
      return ONLY_BANK;
    }
    if (this.depth > MAX_DEPTH || (this.depth > 0 && this.work > payoff.maxWork)) {
      this.ranOut = true;
      return ONLY_BANK;
    }
    if (place.moves) return place.moves;
    const before = graph.store.work;
    const moves = graph.movesAt(place);
    this.work += graph.store.work - before;
    return moves;
  }

  /** Finds the best move from a place: a roll, or a bank if that is as good. */
  private choose(place: Place): void {
    const { most } = this.payoff;
    const { mayBank, rolls } = this.movesAt(place);
    let best = -Infinity;
    let chosen: Roll | null = null;
    if (mayBank) {
      const bank = this.graph.bankAt(place);
      this.lookAt(bank);
      best = this.worths[bank.id]!;
    }
    for (const roll of rolls) {
      // A roll that would not pay even if all but its risks brought the most needs no closer look.
      let bound = most;
      for (let at = 0; at < roll.risks.length; at++) {
        const end = roll.risks[at]!;
        if (!end.node.outcome) continue;
        this.lookAt(end);
        bound -= roll.model.risks[at]!.chance * (most - this.worths[end.id]!);
      }
      const worth = bound > best ? meanOfBest(roll.model, this.worthsAfter(roll)) : bound;
      if (worth <= best) continue;
      best = worth;
      chosen = roll;
    }
    if (chosen) this.rolled.push(chosen);
    this.worths[place.id] = best;
  }

  private grow(): void {
    const known = this.worths;
    this.worths = new Float64Array(Math.max(this.graph.size, 2 * known.length)).fill(NaN);
    this.worths.set(known);
  }
}
