// Values the moves of a turn by the estimated chance to win after each of its ends.
import { cached } from '../../base/cache.js';
import { scoreToBeat } from '../../queries/last-turns.js';
import type { Rules } from '../../rules/types.js';
import { exactPointsNeeded, exactTarget } from '../../rulings/exact-target.js';
import { leastBank } from '../../rulings/least-bank.js';
import { currentPlayer, type GameState } from '../../state/state.js';
import { afterTurn, positionKey, shareOf } from '../table/position.js';
import { copyOf, turnGraphs, type Place } from '../turn/graph.js';
import { neverBusts, turnModelOf, type TurnModel } from '../turn/model.js';
import { TurnPlan } from '../turn/plan.js';
import type { MoveValues } from '../turn/rank-moves.js';
import { columnChances, columnsOf, distanceOf, type Column, type Tables } from './chances.js';
import { raceOf } from './race.js';
import { MAX_ROWS, statisticsOf } from './turn-statistics.js';

/** Where the estimates cannot tell two ends apart, the one nearer the goal is better by this little. */
const WORTH_OF_PROGRESS = 1e-6;
/** In turns, the progress up to which that worth grows about evenly. */
const PROGRESS_RANGE = 100;
/** Rounding must not lift a roll above a bank that is just as good. */
const SHY = 1 - 1e-12;
/** This near an exact target, in units, a turn is planned without rounding. */
const NEAR_TARGET = 1000;
const DEAD_END_UNITS = 20_000;
const MAX_PLACES = 50_000;
const MAX_PLANS = 8;
const MAX_ESTIMATES = 16;

/** The mean turns that a column still needs, or without a target minus those that it has gained. */
function turnsToGo(state: GameState, tables: Tables, column: Column): number {
  const { race, graph, mean } = tables;
  if (!race) return -column.standing / mean;
  const distance = distanceOf(state, tables, column);
  const inTable = Math.min(Math.floor(distance), race.meanTurns.length - 1);
  return race.meanTurns[inTable]! + ((distance - inTable) * graph.step) / mean;
}

/** Tells whether no keeps add up to the points that an exact target still needs. */
function deadEnds({ rules, rolls, unit }: TurnModel): (points: number) => boolean {
  const keeps = [
    ...new Set(rolls.flatMap(({ choices }) => choices.map(({ points }) => points / unit))),
  ];
  const addsUp = [true];
  for (let units = 1; units <= Math.min(exactTarget(rules) / unit, DEAD_END_UNITS); units++) {
    addsUp[units] = keeps.some((keep) => keep > 0 && addsUp[units - keep]);
  }
  return (points) => points < Infinity && (points % unit !== 0 || addsUp[points / unit] === false);
}

/** Its memory only saves work: what it says follows from the state alone. */
function estimateFor(rules: Rules): (state: GameState) => MoveValues {
  const model = turnModelOf(rules);
  const graphOf = turnGraphs(model, MAX_PLACES);
  const statistics = statisticsOf(model, graphOf);
  const tables = { ...statistics, race: rules.target ? raceOf(statistics, rules.target) : null };
  const {
    longTurn,
    graph: { step },
  } = statistics;
  const isDeadEnd = exactTarget(rules) < Infinity && !rules.rounds ? deadEnds(model) : null;
  const isRiskFree = neverBusts(model);
  const plans = new Map<string, TurnPlan>();

  function payoffIn(state: GameState): (end: Place) => number {
    const { current, players } = state;
    const own = (columns: Column[]): number =>
      columns.findIndex(({ seats }) => seats.includes(current));
    const now = columnsOf(state, tables);
    const turnsBefore = turnsToGo(state, tables, now[own(now)]!);
    // With nothing to fear, one more roll always looks better, so more than a lead counts for nothing.
    const lead =
      Math.max(rules.target ?? 0, ...players.map(({ score }) => score + 1)) -
      currentPlayer(state).score;
    const enough = isRiskFree ? Math.max(lead, leastBank(rules, currentPlayer(state))) : Infinity;
    return (end) => {
      const next = afterTurn(state, end.total > enough ? { ...end, total: enough } : end);
      if (next.phase === 'over') return shareOf(next, current);
      if (isDeadEnd?.(exactTarget(rules) - next.players[current]!.score)) return 0;
      const columns = columnsOf(next, tables);
      const gain = turnsBefore - turnsToGo(next, tables, columns[own(columns)]!);
      const progress = (1 + gain / (Math.abs(gain) + PROGRESS_RANGE)) / 2;
      const chance = columnChances(next, tables, columns)[own(columns)]!;
      return chance + WORTH_OF_PROGRESS * (progress - chance);
    };
  }

  /** It looks a long turn beyond the total in hand, or beyond what the turn must make. */
  function planFor(state: GameState, position: string, total: number): TurnPlan {
    const stride = longTurn / 2;
    const key = `${Math.floor(total / stride)} ${position}`;
    if (plans.has(key)) return plans.get(key)!;
    if (plans.size === MAX_PLANS) plans.clear();
    const mustMake = Math.max(
      scoreToBeat(state)?.needed ?? 0,
      leastBank(rules, currentPlayer(state)),
    );
    const graph = graphOf(
      state,
      exactPointsNeeded(state) < NEAR_TARGET * model.unit ? model.unit : step,
    );
    const horizon =
      Math.max(total - (total % stride), Math.min(mustMake, MAX_ROWS * step)) + longTurn;
    const ofEnd = payoffIn(copyOf(state, model));
    return plans.set(key, new TurnPlan(graph, { ofEnd, most: 1, horizon })).get(key)!;
  }

  return (state) => {
    const position = positionKey(state);
    const ofRoll = (count: number): number => {
      const plan = planFor(state, position, state.turn.points);
      return SHY * plan.ofRoll(plan.graph.rollAt(plan.graph.placeOf(state), count));
    };
    const after: MoveValues['after'] = (game, outcome) => {
      const plan = planFor(state, position, game.turn.points);
      const worth = plan.worth(plan.graph.placeOf(game, outcome));
      // Passing could go on for ever, so it is kept for the turn on which a lead is all that counts.
      const isIdlePass = game.turn.points === 0 && outcome === 'bank' && !scoreToBeat(state);
      return isIdlePass ? Math.min(worth, ofRoll(state.turn.diceLeft)) : worth;
    };
    return { ofRoll, after };
  };
}

export const estimateOf = /* @__PURE__ */ cached(estimateFor, MAX_ESTIMATES);
