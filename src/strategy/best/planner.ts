// Plays each turn for the most of what stakes.ts says its ends are worth.
import type { KeepMove, Move } from '../../state/actions.js';
import { legalMoves } from '../../queries/legal-moves.js';
import { currentPlayer, type GameState } from '../../state/state.js';
import type { Rules, TenThousandRules } from '../../rules/types.js';
import { isExact, MAX_PLAN_ROWS, paceOf } from './pace.js';
import { bestRivalScore, isLastTurn, isLosingBank, mayBank } from '../position.js';
import { raceOf } from './race.js';
import { copyOf, isSameTurn } from './same-turn.js';
import { stakesOf } from './stakes.js';
import { MAX_JUMP, turnGridOf } from './turn-grid.js';
import { choiceOfKeep, neverBusts, turnModelOf } from '../turn-model.js';
import { TurnPlan, type Payoff } from './turn-plan.js';

/** What the moves of one turn share. */
interface TurnAhead {
  /** A copy of one of the turn's states. */
  readonly state: GameState;
  readonly payoff: Payoff;
  /** The total that reaches the target and leads the table. */
  readonly goal: number;
  /** The total below which a bank is refused, or loses. */
  readonly mustMake: number;
  /** By their base. */
  readonly plans: Map<number, TurnPlan>;
}

const NEAR_ROWS = 32;
const MAX_PLANS = 64;
/** `compareStrategies` asks about two turns at once. */
const MAX_TURNS = 2;

/** Its memory only saves work: a move follows from the state alone. */
export function plannerFor(rules: Rules): (state: GameState) => Move {
  const model = turnModelOf(rules);
  const pace = paceOf(rules);
  const race = rules.target === null ? null : raceOf(rules, rules.target, pace);
  const needsFineGrid = isExact(rules) && pace.isRounded;
  const fineGrid = needsFineGrid ? turnGridOf(model, model.unit, true) : pace.grid;
  // This near an exact target a turn is planned without rounding, whatever the chart.
  const nearTarget = Math.max(MAX_JUMP * model.unit, NEAR_ROWS * pace.grid.step);
  const isRiskFree = neverBusts(model);
  let recent: TurnAhead[] = [];

  function turnAhead(given: GameState): TurnAhead {
    const known = recent.find((turn) => isSameTurn(turn.state, given));
    if (known) return known;
    const state = copyOf(given, rules);
    const payoff = stakesOf(state, pace, race);
    const toWin = Math.max(rules.target ?? 0, bestRivalScore(state) + 1);
    const goal = Math.min(Math.max(toWin - currentPlayer(state).score, payoff.least), payoff.exact);
    const mustMake = isLastTurn(state)
      ? Math.max(bestRivalScore(state) - currentPlayer(state).score, payoff.least)
      : payoff.least;
    const turn = { state, payoff, goal, mustMake, plans: new Map<number, TurnPlan>() };
    recent = [turn, ...recent.slice(0, MAX_TURNS - 1)];
    return turn;
  }

  /** A plan with a row for this total. It looks a long turn ahead, and farther if it must. */
  function planFor({ payoff, mustMake, plans }: TurnAhead, total: number): TurnPlan {
    const grid = payoff.exact < nearTarget ? fineGrid : pace.grid;
    const { step } = grid;
    const longTurn = Math.min(pace.turnRows * pace.grid.step, MAX_JUMP * step);
    const reach = Math.min(mustMake, MAX_PLAN_ROWS * step);
    // One plan serves the whole turn, unless the total runs far or the grid is rounded.
    const stride = Math.ceil(longTurn / step / 2) * step;
    const base = (total % step) + (total < reach + stride ? 0 : total - (total % stride));
    let plan = plans.get(base);
    if (!plan) {
      if (plans.size === MAX_PLANS) plans.clear();
      const top = Math.min(Math.max(base, reach) + longTurn, payoff.exact + 1);
      plans.set(base, (plan = new TurnPlan(grid, payoff, Math.ceil((top - base) / step), base)));
    }
    return plan;
  }

  function ofRolling(turn: TurnAhead, total: number, count: number): number {
    const plan = planFor(turn, total);
    const { rolls, step } = plan.grid;
    // Rounding must not lift a roll above a sure win.
    return Math.min(plan.ofRoll(rolls[count]!, (total - plan.base) / step), 1 - Number.EPSILON);
  }

  function ofKeep(turn: TurnAhead, state: GameState, keep: KeepMove): number {
    const { bank, least, exact } = turn.payoff;
    const { diceLeft, forced } = choiceOfKeep(keep, state.turn.diceLeft, rules as TenThousandRules);
    const total = state.turn.points + keep.points;
    // An overshoot is a bust at best, and rolling on can do no worse, short of a wipe.
    if (total >= exact) return total === exact ? Infinity : turn.payoff.bust - Number.EPSILON;
    const rolled = ofRolling(turn, total, diceLeft);
    return forced || total < least ? rolled : Math.max(rolled, bank(total, diceLeft));
  }

  function shouldBank(turn: TurnAhead, state: GameState): boolean {
    const { points, diceLeft } = state.turn;
    if (!mayBank(state)) return false;
    if (points === turn.payoff.exact) return true;
    // Passing could go on for ever, so it is kept for the turn on which a lead is all that counts.
    if (isLosingBank(state) || (points === 0 && !isLastTurn(state))) return false;
    // With nothing to fear, one more roll always looks better.
    if (isRiskFree && points >= turn.goal) return true;
    return turn.payoff.bank(points, diceLeft) >= ofRolling(turn, points, diceLeft);
  }

  return (state) => {
    const turn = turnAhead(state);
    const { offer, phase } = state;
    const { diceLeft } = state.turn;
    if (rules.game === 'hog') return { type: 'roll', count: planFor(turn, 0).opening().roll.count };
    if (phase === 'keep') {
      const keeps = legalMoves(state) as readonly KeepMove[];
      const worths = keeps.map((keep) => ofKeep(turn, state, keep));
      return keeps[worths.indexOf(Math.max(...worths))]!;
    }
    if (offer && offer.points < turn.payoff.exact) {
      const pays = ofRolling(turn, offer.points, offer.diceLeft) > ofRolling(turn, 0, diceLeft);
      if (pays) return { type: 'pickUp' };
    }
    return shouldBank(turn, state) ? { type: 'bank' } : { type: 'roll', count: diceLeft };
  };
}
