// The places that a turn can reach at one table, found as they are asked for.
import { fewestDice, refuseBank } from '../../game/legality.js';
import type { Outcome } from '../../game/turns/outcome.js';
import { exactPointsNeeded } from '../../rulings/exact-target.js';
import { leastBank } from '../../rulings/least-bank.js';
import { currentPlayer, type GameState } from '../../state/state.js';
import {
  isSafe,
  stateAt,
  type Choice,
  type Node,
  type RollModel,
  type TurnModel,
} from './model.js';

/** A node with a turn total. It is an end of the turn if its node has an outcome. */
export interface Place {
  readonly id: number;
  readonly node: Node;
  readonly total: number;
  bank: Place | null;
  moves: Moves | null;
}

export interface Moves {
  readonly mayBank: boolean;
  readonly rolls: readonly Roll[];
}

/** A roll from one place. */
export interface Roll {
  readonly from: Place;
  readonly model: RollModel;
  /** Where each of the model's risks leads. */
  readonly risks: readonly Place[];
  next: readonly Place[] | null;
}

export class TurnGraph {
  size = 0;
  private readonly places = new Map<Node, Map<number, Place>>();

  /** A `step` above 1 rounds every total that a roll leads to. */
  constructor(
    readonly model: TurnModel,
    private readonly table: GameState,
    readonly step = 1,
  ) {}

  placeAt(node: Node, total: number): Place {
    const byTotal = this.places.get(node) ?? this.places.set(node, new Map()).get(node)!;
    let place = byTotal.get(total);
    if (!place)
      byTotal.set(total, (place = { id: this.size++, node, total, bank: null, moves: null }));
    return place;
  }

  placeOf(state: GameState, outcome: Outcome | null = null): Place {
    return this.placeAt(this.model.nodeOf(state, outcome), state.turn.points);
  }

  /** The end that a bank leads to, whether or not it is allowed. */
  bankAt(place: Place): Place {
    const { node, total } = place;
    return (place.bank ??= this.placeAt(this.model.intern({ ...node, outcome: 'bank' }), total));
  }

  movesAt(from: Place): Moves {
    if (from.moves) return from.moves;
    const state = stateAt(this.table, from.node, from.total);
    const rolls: Roll[] = [];
    for (let count = fewestDice(state); count <= from.node.diceLeft; count++)
      rolls.push(this.newRoll(from, count));
    return (from.moves = { mayBank: !refuseBank(state), rolls });
  }

  /** Where each of a roll's choices leads. */
  nextOf(roll: Roll): readonly Place[] {
    return (roll.next ??= roll.model.choices.map((choice) => this.after(roll.from, choice)));
  }

  rollAt(from: Place, count: number): Roll {
    const { rolls } = this.movesAt(from);
    return rolls[count - rolls[0]!.model.count]!;
  }

  private newRoll(from: Place, count: number): Roll {
    const model = this.model.rollOf(from.node, count);
    const risks = model.risks.map(({ picks }) => this.after(from, model.choices[picks[0]!]!));
    return { from, model, risks, next: null };
  }

  private after(from: Place, choice: Choice): Place {
    const { points, node } = choice;
    if (!isSafe(choice)) return this.placeAt(node, 0);
    const { step } = this;
    const total = (Math.round(from.total / step) + Math.max(Math.round(points / step), 1)) * step;
    if (total <= exactPointsNeeded(this.table)) return this.placeAt(node, total);
    return this.placeAt(this.model.intern({ ...node, outcome: 'overshoot' }), total);
  }
}

/** A graph outlives the call that made it, and a store may revoke or change the caller's state. */
export function copyOf(state: GameState, { rules }: TurnModel): GameState {
  const copy = JSON.parse(JSON.stringify({ ...state, rules: null, events: [] })) as GameState;
  return Object.assign(copy, { rules });
}

export type TurnGraphs = (state: GameState, step?: number) => TurnGraph;

/** Gives the graph of the turn in a state, and shares it among tables where a turn plays alike. */
export function turnGraphs(model: TurnModel, maxPlaces: number): TurnGraphs {
  const graphs = new Map<string, TurnGraph>();
  return (state, step = 1) => {
    const key = `${step} ${leastBank(model.rules, currentPlayer(state))} ${exactPointsNeeded(state)}`;
    const known = graphs.get(key);
    if (known && known.size <= maxPlaces) return known;
    if ([...graphs.values()].reduce((all, { size }) => all + size, 0) > maxPlaces) graphs.clear();
    return graphs.set(key, new TurnGraph(model, copyOf(state, model), step)).get(key)!;
  };
}
