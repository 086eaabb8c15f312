// How fast a column gains points under these rules, worked out once. Every table has a fixed
// largest size, whatever the target and the chart.
import { MAX_SCORE } from '../../base/limits.js';
import { sum } from '../../base/values.js';
import type { Rules } from '../../rules/types.js';
import { turnGridOf, type TurnGrid } from './turn-grid.js';
import { choicesIn, turnModelOf, type TurnModel } from '../turn-model.js';
import { TurnPlan, type Payoff } from './turn-plan.js';

export interface Pace {
  readonly grid: TurnGrid;
  /** Whether the grid is too coarse to hold the chart's points as they are. */
  readonly isRounded: boolean;
  /** The mean and standard deviation of a turn that is played for points. */
  readonly mean: number;
  readonly deviation: number;
  /** The rows that such a turn rarely passes. */
  readonly turnRows: number;
  /** What having still to open, or a run of scoreless turns, is likely to cost a column. */
  readonly handicap: (opened: boolean, scorelessTurns: number) => number;
  /** The points by which picking up these dice beats a fresh turn; 0 if it does not. */
  readonly gainOfOffer: (points: number, diceLeft: number) => number;
  /** The best chance of making this many points in a turn, or in the rest of one with these dice. */
  readonly chanceToMake: (points: number, diceLeft?: number) => number;
  /** Whether no keeps add up to the points that an exact target still needs. */
  readonly isDeadEnd: (points: number) => boolean;
}

export const MAX_PLAN_ROWS = 400;
const MAX_MEAN_ROWS = 32;
/** A game that fits in this many rows needs no coarser grid, however rich its turns. */
const SHORT_GAME_ROWS = 100;
const MEANS_IN_LONG_TURN = 5;
const DEAD_END_UNITS = 20_000;

export const isExact = (rules: Rules): boolean =>
  rules.game === 'tenThousand' && rules.overshoot !== 'allowed';

export const minimumBankOf = (rules: Rules): number =>
  rules.game === 'tenThousand' ? rules.minimumBank : 0;

export const bustScoreOf = (rules: Rules): number => (rules.game === 'hog' ? rules.bustScore : 0);

/** A payoff that knows nothing of the table: a wipe is a bust, and the dice left are of no use. */
export function plainPayoff(bank: Payoff['bank'], bust: number, win: number, least = 0): Payoff {
  return { bank, mindsDice: false, bust, wipe: bust, win, least, exact: Infinity };
}

const planForPoints = (grid: TurnGrid, rules: Rules, least = minimumBankOf(rules)): TurnPlan =>
  new TurnPlan(
    grid,
    plainPayoff((total) => total, bustScoreOf(rules), 0, least),
    MAX_PLAN_ROWS,
  );

/** The finest grid on which a long turn fits. Only odd or huge points need rounding. */
function fitGrid(model: TurnModel, rules: Rules): TurnPlan {
  const planOn = (step: number): TurnPlan =>
    planForPoints(turnGridOf(model, step, isExact(rules)), rules);
  const stepForGame = (rules.target ?? MAX_SCORE) / SHORT_GAME_ROWS;
  const stepForBank = (2 * minimumBankOf(rules)) / MAX_PLAN_ROWS;
  for (let step = model.unit; ;) {
    const plan = planOn(step);
    const stepForTurn = Math.max(plan.opening().worth / MAX_MEAN_ROWS, stepForBank);
    const needed = Math.min(stepForTurn, stepForGame);
    if (step >= needed || rules.game === 'hog') return plan;
    step *= 2 ** Math.ceil(Math.log2(needed / step));
  }
}

function handicapOf(rules: Rules, plan: TurnPlan): Pace['handicap'] {
  if (rules.game !== 'tenThousand' || isExact(rules)) return () => 0;
  const { openingScore, minimumBank, scorelessPenalty: penalty } = rules;
  const first = planForPoints(plan.grid, rules, Math.max(openingScore, minimumBank));
  const opens = Math.max(sum([...first.ends().banks]), 0.01);
  const opening = (plan.opening().worth - first.opening().worth) / opens;
  const busts = 1 - sum([...plan.ends().banks]);
  return (opened, scorelessTurns) =>
    (opened ? 0 : opening) +
    (penalty && scorelessTurns > 0
      ? penalty.points * busts ** (penalty.turns - scorelessTurns)
      : 0);
}

function gainOfOffer(plan: TurnPlan): Pace['gainOfOffer'] {
  const { step, rolls } = plan.grid;
  const fresh = plan.opening().worth;
  const worth = rolls.map((roll) =>
    Float64Array.from({ length: MAX_PLAN_ROWS / 2 }, (_, row) => plan.ofRoll(roll!, row)),
  );
  return (points, diceLeft) => {
    const byRow = worth[diceLeft];
    if (!byRow) return 0;
    const row = Math.round(points / step);
    const last = byRow.length - 1;
    return Math.max((byRow[row] ?? (byRow[last]! * row) / last) - fresh, 0);
  };
}

function chanceToMake(grid: TurnGrid, rules: Rules): Pace['chanceToMake'] {
  const { step, rolls } = grid;
  const goal = MAX_PLAN_ROWS;
  // Past the goal there is room for a forced roll or two.
  const payoff = plainPayoff((total) => Number(total >= goal * step), 0, 1);
  const plan = new TurnPlan(grid, payoff, goal + 2 * MAX_MEAN_ROWS);
  const known: number[][] = [];
  return (points, diceLeft = 0) => {
    if (points <= bustScoreOf(rules) && diceLeft === 0 && rules.game === 'hog') return 1;
    const least = diceLeft === 0 ? minimumBankOf(rules) : 0;
    const row = goal - Math.ceil(Math.max(points, least, 1) / step);
    if (row < 0) return 0;
    return ((known[diceLeft] ??= new Array<number>(goal))[row] ??=
      diceLeft === 0 ? plan.opening(row).worth : plan.ofRoll(rolls[diceLeft]!, row));
  };
}

function deadEnds({ rolls, unit }: TurnModel, rules: Rules): Pace['isDeadEnd'] {
  if (!isExact(rules)) return () => false;
  const keeps = [...new Set(choicesIn(rolls).map(({ points }) => points / unit))];
  const addsUp = new Uint8Array(Math.min(Math.floor(rules.target! / unit), DEAD_END_UNITS) + 1);
  addsUp[0] = 1;
  for (let units = 1; units < addsUp.length; units++) {
    addsUp[units] = Number(keeps.some((keep) => keep <= units && addsUp[units - keep]));
  }
  return (points) => points % unit !== 0 || addsUp[points / unit] === 0;
}

export function paceOf(rules: Rules): Pace {
  const model = turnModelOf(rules);
  const plan = fitGrid(model, rules);
  const { grid } = plan;
  // A chart that hardly ever banks still needs a scale above 0.
  const mean = Math.max(plan.opening().worth, grid.step / 1000);
  const banks = [...plan.ends().banks];
  const variance =
    sum(banks.map((chance, row) => chance * (row * grid.step - mean) ** 2)) +
    Math.max(1 - sum(banks), 0) * (bustScoreOf(rules) - mean) ** 2;
  const longTurn = Math.ceil((MEANS_IN_LONG_TURN * mean) / grid.step);
  return {
    grid,
    isRounded: grid.step > model.unit,
    mean,
    deviation: Math.max(Math.sqrt(variance), grid.step),
    turnRows: Math.min(Math.max(longTurn, 2 * MAX_MEAN_ROWS), MAX_PLAN_ROWS),
    handicap: handicapOf(rules, plan),
    gainOfOffer: rules.game === 'tenThousand' && rules.pickUp ? gainOfOffer(plan) : () => 0,
    chanceToMake: chanceToMake(grid, rules),
    isDeadEnd: deadEnds(model, rules),
  };
}
