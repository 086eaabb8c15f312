// How many turns a column needs to reach the target, if it plays to need the fewest on average.
import type { Rules } from '../../rules/types.js';
import { canWipe } from '../../scoring/judge.js';
import { bustScoreOf, isExact, MAX_PLAN_ROWS, minimumBankOf, type Pace } from './pace.js';
import { TurnPlan, type TurnEnds } from './turn-plan.js';

/** Both tables are by distance: the rows of the grid that a column is short of the target. */
export interface Race {
  readonly meanTurns: Float64Array;
  /** The chance of having reached the target after 0, 1, … `RACE_TURNS` turns. */
  readonly doneAfter: readonly Float64Array[];
}

export const RACE_TURNS = 120;
/** Stands in for the endless wait at a distance from which an exact target cannot be hit. */
const NEVER = 10_000;

/** Where a turn leads from some distance: the distances, and their chances. */
interface Step {
  readonly to: readonly number[];
  readonly chances: readonly number[];
}

function stepOf({ banks, wipe, win }: TurnEnds, from: number, busted: number, wiped: number): Step {
  const to = [0, wiped];
  const chances = [win, wipe];
  let bust = 1 - win - wipe;
  banks.forEach((chance, row) => {
    if (chance === 0) return;
    bust -= chance;
    if (row >= from) chances[0]! += chance;
    else {
      to.push(from - row);
      chances.push(chance);
    }
  });
  return { to: [...to, busted], chances: [...chances, Math.max(bust, 0)] };
}

/** The mean turns from here, counting those that end where they began. */
function meanOf({ to, chances }: Step, from: number, meanTurns: Float64Array): number {
  let [turns, moves] = [1, 0];
  to.forEach((distance, index) => {
    if (distance === from) return;
    turns += chances[index]! * meanTurns[distance]!;
    moves += chances[index]!;
  });
  return Math.min(turns / moves, NEVER);
}

function chanceAfter({ to, chances }: Step, doneAfter: Float64Array[], turns: number): number {
  let done = 0;
  for (let index = 0; index < to.length; index++) {
    done += chances[index]! * doneAfter[to[index]!]![turns]!;
  }
  return done;
}

/** A column that is short of turns takes more risk, so each turn is the better of its two steps. */
function spreadOverTurns(steps: readonly Step[], allOut: (from: number) => Step): Float64Array[] {
  const rushes = steps.map((_, from) => allOut(from));
  const doneAfter = steps.map(() => new Float64Array(RACE_TURNS + 1));
  doneAfter[0]!.fill(1);
  for (let turn = 1; turn <= RACE_TURNS; turn++) {
    for (let from = 1; from < steps.length; from++) {
      const steady = chanceAfter(steps[from]!, doneAfter, turn - 1);
      const rushed = chanceAfter(rushes[from]!, doneAfter, turn - 1);
      doneAfter[from]![turn] = Math.min(Math.max(steady, rushed), 1);
    }
  }
  return doneAfter;
}

export function raceOf(rules: Rules, target: number, pace: Pace): Race {
  const { grid, mean, turnRows, chanceToMake } = pace;
  const { step } = grid;
  const start = Math.min(Math.ceil(target / step), MAX_PLAN_ROWS);
  // A handicap or a penalty can put a column farther back than the start.
  const farthest = Math.min(Math.ceil(1.1 * start), MAX_PLAN_ROWS);
  const meanTurns = Float64Array.from({ length: farthest + 1 }, (_, from) => (from * step) / mean);
  const steps: Step[] = [{ to: [], chances: [] }];

  function improve(from: number): void {
    const busted = Math.max(from - bustScoreOf(rules), 0);
    const wiped = Math.max(from, start);
    const payoff = {
      bank: (total: number) => -meanTurns[Math.max(from - total / step, 0)]!,
      mindsDice: false,
      bust: -meanTurns[busted]!,
      wipe: -meanTurns[wiped]!,
      win: 0,
      least: minimumBankOf(rules),
      exact: isExact(rules) ? from * step : Infinity,
    };
    const least = Math.ceil(payoff.least / step);
    const lastRow = Math.min(isExact(rules) ? from + 1 : Infinity, least + turnRows, MAX_PLAN_ROWS);
    steps[from] = stepOf(new TurnPlan(grid, payoff, lastRow).ends(), from, busted, wiped);
    meanTurns[from] = meanOf(steps[from], from, meanTurns);
  }

  // A bust leads back to the same distance and a wipe to the start, so each needs a guess to refine.
  for (let sweep = 0; sweep < (canWipe(rules) ? 3 : 1); sweep++) {
    for (let from = 1; from <= farthest; from++) {
      if (sweep === 0) {
        meanTurns[from] = meanTurns[from - 1]! + (from === 1 ? 1 : step / mean);
        improve(from);
      }
      improve(from);
    }
  }

  const { bust, wipe } = grid.openings[0]!;
  function allOut(from: number): Step {
    if (isExact(rules) || from === 0) return steps[from]!;
    const made = chanceToMake(from * step);
    const wiped = wipe && ((1 - made) * wipe) / (bust + wipe);
    const to = [0, Math.max(from, start), Math.max(from - bustScoreOf(rules), 0)];
    return { to, chances: [made, wiped, 1 - made - wiped] };
  }
  return { meanTurns, doneAfter: spreadOverTurns(steps, allOut) };
}
