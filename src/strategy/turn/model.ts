// A turn as chances and choices, learnt by playing every roll and every keep through the reducer.
import { cached } from '../../base/cache.js';
import { ascending, NONE, sum } from '../../base/values.js';
import { act } from '../../game/apply.js';
import { createGame } from '../../game/create-game.js';
import type { Outcome } from '../../game/turns/outcome.js';
import { legalMoves } from '../../queries/legal-moves.js';
import type { Rules } from '../../rules/types.js';
import type { Face } from '../../dice/faces.js';
import type { KeepMove } from '../../state/actions.js';
import { draftOf, editInternal, turnOf, type Draft } from '../../state/draft.js';
import { internalOf, type GameState, type Stage, type Turn } from '../../state/state.js';
import { remembered } from '../remembered.js';
import { diceIn, rollKinds, type RollKind } from './roll-kinds.js';

/** How a turn stands, but for its total. One with an outcome is over. */
export interface Node {
  readonly stage: Stage;
  readonly diceLeft: number;
  readonly kept: Turn['kept'];
  readonly outcome: Outcome | null;
}

/** One way to go on from a roll: in 10,000 a keep, and otherwise whatever the roll does. */
export interface Choice {
  readonly points: number;
  readonly node: Node;
  /** One of the rolls that offer it. */
  readonly dice: readonly Face[];
}

/** All the rolls that offer the same choices, which `picks` are the indexes of. */
export interface RollGroup {
  readonly chance: number;
  readonly picks: readonly number[];
}

/** What a roll of some number of dice can do. */
export interface RollModel {
  readonly count: number;
  readonly choices: readonly Choice[];
  readonly groups: readonly RollGroup[];
  /** The groups that end the turn without a bank. */
  readonly risks: readonly RollGroup[];
}

/** The game at this table, with the turn under way standing so. */
export function stateAt(table: GameState, node: Node, total: number): Draft {
  const game = draftOf(table);
  game.phase = 'roll';
  game.turn = turnOf(total, node.diceLeft, node.kept);
  game.offer = null;
  editInternal(game).stage = node.stage;
  return game;
}

export const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

export class TurnModel {
  /** A table whose target may be passed, so that what is learnt there holds at any score. */
  readonly table: GameState;
  readonly start: Node;
  /** A later roll of each number of dice, the fewest first. Hog has only that of one die. */
  readonly rolls: readonly RollModel[];
  /** The greatest common divisor of all that a roll can add. */
  unit: number;
  private readonly nodes = new Map<string, Node>();
  private readonly learnt = new Map<Node, RollModel[]>();
  private readonly offered = new Map<Node, Map<number, Choice[]>>();
  private readonly choices = new Map<Node, Map<number, Choice>>();
  private readonly kindsOf;

  constructor(readonly rules: Rules) {
    const isChart = rules.game === 'tenThousand';
    this.table = createGame(isChart ? { ...rules, overshoot: 'allowed' } : rules, { players: 2 });
    this.start = this.nodeOf(this.table);
    this.kindsOf = rollKinds(rules);
    const counts = isChart
      ? [1, 2, 3, 4, 5, 6].slice(0, rules.dice)
      : [rules.game === 'pig' ? rules.dice : 1];
    this.rolls = counts.map((count) => this.rollWith(count));
    const choices = this.rolls.flatMap((roll) => roll.choices);
    this.unit = choices.reduce((divisor, { points }) => gcd(divisor, points), 0) || 1;
  }

  /** The one object for all nodes that play alike. Of a turn that is over, only an offer is left. */
  intern(node: Node): Node {
    const { stage, diceLeft, kept, outcome } = node;
    const leavesOffer =
      outcome === 'bank' && this.rules.game === 'tenThousand' && this.rules.pickUp;
    const key = outcome && !leavesOffer ? outcome : `${outcome ?? stage} ${diceLeft}`;
    return remembered(this.nodes, key, () => ({
      stage,
      diceLeft,
      kept: kept.map((dice) => [...dice]),
      outcome,
    }));
  }

  nodeOf(state: GameState, outcome: Outcome | null = null): Node {
    const { diceLeft, kept } = state.turn;
    return this.intern({ stage: internalOf(state).stage, diceLeft, kept, outcome });
  }

  rollOf(node: Node, count = node.diceLeft): RollModel {
    const rolls = remembered(this.learnt, node, () => []);
    if (rolls[count]) return rolls[count];
    // Only an instant win can tell a turn's first roll from a later one.
    const isAlike =
      node.stage !== 'rolled' && !('instantWin' in this.rules && this.rules.instantWin);
    const later = this.intern({ ...node, stage: 'rolled' });
    return (rolls[count] = isAlike ? this.rollOf(later, count) : this.learn(node, count));
  }

  /** A roll of so many dice beside an empty tray, other than a turn's first. */
  rollWith(count: number): RollModel {
    const diceLeft = this.rules.game === 'hog' ? this.start.diceLeft : count;
    return this.rollOf(this.intern({ ...this.start, stage: 'rolled', diceLeft }), count);
  }

  /** What one kind of roll offers. A keep does the same from any roll, so each is played once. */
  private offers(node: Node, kind: RollKind, byKeep: Map<unknown, Choice>): Choice[] {
    const dice = diceIn(kind);
    const choiceIn = (game: Draft, outcome: Outcome | null): Choice => {
      const choice = { points: game.turn.points, node: this.nodeOf(game, outcome), dice };
      return remembered(
        remembered(this.choices, choice.node, () => new Map<number, Choice>()),
        choice.points,
        () => choice,
      );
    };
    const rolled = stateAt(this.table, node, 0);
    const outcome = act(rolled, { type: 'roll', dice });
    if (rolled.phase !== 'keep') return [choiceIn(rolled, outcome)];
    return (legalMoves(rolled) as readonly KeepMove[]).map((keep) =>
      remembered(byKeep, keep.dice, () => {
        const game = draftOf(rolled);
        return choiceIn(game, act(game, keep));
      }),
    );
  }

  private learn(node: Node, count: number): RollModel {
    const byKeep = new Map<unknown, Choice>();
    const byKind = remembered(this.offered, node, () => new Map<number, Choice[]>());
    const indexes = new Map<Choice, number>();
    const rolls = this.kindsOf(count).map((kind) => ({
      chance: kind.ways / 6 ** count,
      picks: remembered(byKind, kind.key, () => this.offers(node, kind, byKeep)).map((choice) =>
        remembered(indexes, choice, () => indexes.size),
      ),
    }));
    const [choices, groups] = [[...indexes.keys()], merged(rolls)];
    return {
      count,
      choices,
      groups,
      risks: groups.filter(({ picks }) => !isSafe(choices[picks[0]!]!)),
    };
  }
}

/** Puts together the groups that have the same picks. */
export function merged(groups: readonly RollGroup[]): RollGroup[] {
  const byPicks = new Map<string | number, RollGroup>();
  for (const group of groups) {
    const picks = group.picks.length > 1 ? [...new Set(group.picks)].sort(ascending) : group.picks;
    const key = picks.length > 1 ? picks.join() : picks[0]!;
    byPicks.set(key, { chance: group.chance + (byPicks.get(key)?.chance ?? 0), picks });
  }
  return [...byPicks.values()];
}

const MAX_MODELS = 16;

export const turnModelOf = /* @__PURE__ */ cached(
  (rules: Rules) => new TurnModel(rules),
  MAX_MODELS,
);

/** Whether this choice keeps the turn's points, by going on or by banking them. */
export const isSafe = ({ node: { outcome } }: Choice): boolean => !outcome || outcome === 'bank';

/** The groups of rolls that score, with their choices spelt out. */
export const safeGroups = ({ choices, groups }: RollModel) =>
  groups
    .map(({ chance, picks }) => ({ chance, choices: picks.map((pick) => choices[pick]!) }))
    .filter((group) => isSafe(group.choices[0]!));

export const chanceOf = ({ choices, risks }: RollModel, outcome: Outcome): number =>
  sum(
    risks.map(({ chance, picks }) => (choices[picks[0]!]!.node.outcome === outcome ? chance : 0)),
  );

/** Whether a player who chooses well can roll on for ever without any risk. */
export function neverBusts({ rolls, start }: TurnModel): boolean {
  let safe = rolls.filter((roll) => chanceOf(roll, 'bust') + chanceOf(roll, 'wipe') === 0);
  const staysSafe = ({ node }: Choice): boolean =>
    safe.some(({ count }) => count === node.diceLeft);
  for (let pass = 0; pass < rolls.length; pass++) {
    safe = safe.filter((roll) => safeGroups(roll).every(({ choices }) => choices.some(staysSafe)));
  }
  return safe.some(({ count }) => count === start.diceLeft);
}

/** The pick that is worth the most, where `worths` is by choice. */
export function bestOf(picks: readonly number[], worths: Float64Array): number {
  let best = picks[0]!;
  for (let at = 1; at < picks.length; at++)
    if (worths[picks[at]!]! > worths[best]!) best = picks[at]!;
  return best;
}

export function meanOfBest(groups: readonly RollGroup[], worths: Float64Array): number {
  let mean = 0;
  for (const { chance, picks } of groups) mean += chance * worths[bestOf(picks, worths)]!;
  return mean;
}
