// How fast a column gains points under some rules, worked out once. Every table has a fixed largest
// size, whatever the target and the chart.
import { MAX_SCORE } from '../../base/limits.js';
import { sum } from '../../base/values.js';
import { leastBank } from '../../rulings/least-bank.js';
import type { GameState, Offer, Player } from '../../state/state.js';
import { afterTurn } from '../table/position.js';
import type { Place, TurnGraphs } from '../turn/graph.js';
import type { Node, TurnModel } from '../turn/model.js';
import { TurnPlan } from '../turn/plan.js';

/** The most steps of a turn's total, or of a race, that are told apart. */
export const MAX_ROWS = 400;
const MAX_MEAN_ROWS = 20;
const TURN_ROWS = 96;
/** A game that fits in this many rows needs no coarser steps, however rich its turns. */
const SHORT_GAME_ROWS = 100;
const MEANS_IN_LONG_TURN = 5;
/** An estimate follows a turn no farther once its chance is below this. */
export const RARE = 1e-6;

/** The model's table, with the first seat's column changed. */
export const tableWith = ({ table }: TurnModel, column: Partial<Player>): GameState => ({
  ...table,
  players: [{ ...table.players[0]!, ...column }, table.players[1]!],
});

/** A turn that is played for points, from a column at 0. */
function playForPoints(model: TurnModel, graphOf: TurnGraphs, opened: boolean, step: number) {
  const table = tableWith(model, { opened });
  const graph = graphOf(table, step);
  const ofEnd = (end: Place): number => afterTurn(table, end).players[0]!.score;
  const least = Math.min(leastBank(table.rules, table.players[0]!), MAX_ROWS * step);
  const horizon = least + TURN_ROWS * step;
  const plan = new TurnPlan(graph, { ofEnd, most: Number.MAX_SAFE_INTEGER, horizon });
  const start = graph.placeAt(model.start, 0);
  const ends = [...plan.endsFrom(start, RARE)].map(([end, chance]) => ({
    end,
    points: ofEnd(end),
    chance,
  }));
  const scores = sum(ends.map(({ points, chance }) => (points > 0 ? chance : 0)));
  return { plan, horizon, ends, scores, mean: plan.worth(start) };
}

/** On the finest steps on which a long turn fits. Only odd or huge points need rounding. */
function playOnFitSteps(
  model: TurnModel,
  graphOf: TurnGraphs,
  step = model.unit,
): ReturnType<typeof playForPoints> {
  const { rules } = model.table;
  const turn = playForPoints(model, graphOf, true, step);
  const forBank = (2 * leastBank(rules, { score: 0, opened: true })) / MAX_ROWS;
  const forTurn = Math.max(turn.mean / MAX_MEAN_ROWS, forBank);
  const needed = Math.min(forTurn, (rules.target ?? MAX_SCORE) / SHORT_GAME_ROWS);
  if (step >= needed) return turn;
  return playOnFitSteps(model, graphOf, step * 2 ** Math.ceil(Math.log2(needed / step)));
}

export type TurnStatistics = ReturnType<typeof statisticsOf>;

export function statisticsOf(model: TurnModel, graphOf: TurnGraphs) {
  const { rules } = model;
  const turn = playOnFitSteps(model, graphOf);
  const { graph } = turn.plan;
  const { step } = graph;
  // A chart that hardly ever banks still needs a scale above 0.
  const mean = Math.max(turn.mean, step / 1000);
  const variance = sum(turn.ends.map(({ points, chance }) => chance * (points - mean) ** 2));
  const firstTurn =
    graphOf(model.table, step) === graph ? turn : playForPoints(model, graphOf, false, step);
  const opening = (turn.mean - firstTurn.mean) / Math.max(firstTurn.scores, 0.01);
  const penalty = rules.game === 'tenThousand' ? rules.scorelessPenalty : null;

  // Only the points still to make matter, so one turn with a far goal holds every nearer one.
  const goal = Math.ceil(turn.horizon / step) * step;
  const ofEnd = ({ node, total }: Place): number =>
    Number(total >= goal || node.outcome === 'instantWin');
  const chase = new TurnPlan(graph, { ofEnd, most: 1, horizon: goal + MAX_MEAN_ROWS * step });
  const inSteps = (points: number): number => Math.ceil(points / step) * step;
  const pickedUp = ({ diceLeft }: Offer): Node =>
    model.intern({ ...model.start, stage: 'pickedUp', diceLeft });

  return {
    /** That of an opened column, which has no exact target in its way. */
    graph,
    /** How a turn ends that is played for points. */
    ends: turn.ends,
    mean,
    deviation: Math.max(Math.sqrt(variance), step),
    /** A total that a turn which is played for points rarely passes. */
    longTurn: inSteps(Math.min(Math.max(MEANS_IN_LONG_TURN * mean, 64 * step), goal)),

    /** What having still to open, or a run of scoreless turns, is likely to cost a column. */
    handicap: ({ opened, scorelessTurns }: Player): number =>
      (opened ? 0 : opening) +
      (penalty && scorelessTurns > 0
        ? penalty.points * (1 - turn.scores) ** (penalty.turns - scorelessTurns)
        : 0),

    /** The points by which picking up these dice beats a fresh turn; 0 if it does not. */
    gainOf(offer: Offer): number {
      const total = inSteps(Math.min(offer.points, turn.horizon / 2));
      const worth = turn.plan.worth(graph.placeAt(pickedUp(offer), total));
      return Math.max((worth * offer.points) / total - mean, 0);
    },

    /** The best chance of making this many points in a turn, from these dice on offer or afresh. */
    chanceToMake(points: number, offer?: Offer): number {
      const total = goal - inSteps(Math.max(points - (offer?.points ?? 0), 1));
      if (rules.game === 'hog' && points <= rules.bustScore) return 1;
      const from = (total: number): number =>
        chase.worth(graph.placeAt(offer ? pickedUp(offer) : model.start, total));
      // Beyond the goal, the chance is taken to go on falling at the same rate.
      return total >= 0
        ? from(total)
        : from(0) * (from(0) / from(inSteps(goal / 2)) || 0) ** ((-2 * total) / goal);
    },
  };
}
