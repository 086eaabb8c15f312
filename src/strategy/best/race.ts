// How many turns a column needs to reach the target, playing by itself.
import { sum } from '../../base/values.js';
import type { Rules } from '../../rules/types.js';
import { canWipe } from '../../house-rules/can-wipe.js';
import { bustScoreOf, isExact, MAX_PLAN_ROWS, minimumBankOf, type Pace } from './pace.js';
import type { GridRoll } from './turn-grid.js';
import { TurnPlan, type TurnEnds } from './turn-plan.js';

/** Both tables are by distance: the rows of the grid that a column is short of the target. */
export interface Race {
  /** Under the play that needs the fewest turns on average. */
  readonly meanTurns: Float64Array;
  /** The chance of having reached the target after 0, 1, … `RACE_TURNS` turns, if that is the aim. */
  readonly doneAfter: readonly Float64Array[];
}

export const RACE_TURNS = 120;
/** Stands in for the endless wait at a distance from which an exact target cannot be hit. */
const NEVER = 10_000;
/** The choices that may be weighed for one plan per distance. Farther distances are left out. */
const RACE_BUDGET = 20_000_000;
/** The choices that may be weighed to plan for each deadline by itself: enough for Pig's games. */
const DEADLINE_BUDGET = 10_000_000;
const MAX_DEADLINES = 30;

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

function chanceAfter({ to, chances }: Step, doneFrom: (distance: number) => number): number {
  let done = 0;
  for (let index = 0; index < to.length; index++) done += chances[index]! * doneFrom(to[index]!);
  return done;
}

/** The rules and the scale of a race. `start` is the distance of an empty column. */
interface Course {
  readonly rules: Rules;
  readonly pace: Pace;
  readonly start: number;
  readonly farthest: number;
}

const afterBust = ({ rules }: Course, from: number): number =>
  Math.max(from - bustScoreOf(rules), 0);
const afterWipe = ({ start }: Course, from: number): number => Math.max(from, start);

function choicesPerPlan({ grid, turnRows }: Pace): number {
  const choicesIn = (rolls: readonly GridRoll[]): number =>
    sum(rolls.map(({ jumps }) => jumps.length));
  return choicesIn(grid.openings) + turnRows * choicesIn(grid.sequels);
}

/** The best turn from this distance, given the worth of each distance that it can leave. */
function planTurn(course: Course, from: number, worthAt: (distance: number) => number): TurnPlan {
  const { rules, pace } = course;
  const { step } = pace.grid;
  const payoff = {
    bank: (total: number) => worthAt(Math.max(from - total / step, 0)),
    mindsDice: false,
    bust: worthAt(afterBust(course, from)),
    wipe: worthAt(afterWipe(course, from)),
    win: worthAt(0),
    least: minimumBankOf(rules),
    exact: isExact(rules) ? from * step : Infinity,
  };
  const least = Math.ceil(payoff.least / step);
  const rows = Math.min(Math.max(from, least) + 1, least + pace.turnRows, MAX_PLAN_ROWS);
  return new TurnPlan(pace.grid, payoff, rows);
}

/** The play that needs the fewest turns on average. */
function steadyPlay(course: Course): { meanTurns: Float64Array; steps: Step[] } {
  const { rules, pace, farthest } = course;
  const turnsPerRow = pace.grid.step / pace.mean;
  const meanTurns = Float64Array.from({ length: farthest + 1 }, (_, from) => from * turnsPerRow);
  const steps: Step[] = [{ to: [0], chances: [1] }];
  const improve = (from: number): void => {
    const ends = planTurn(course, from, (distance) => -meanTurns[distance]!).ends();
    steps[from] = stepOf(ends, from, afterBust(course, from), afterWipe(course, from));
    meanTurns[from] = meanOf(steps[from], from, meanTurns);
  };
  // A bust leads back to the same distance and a wipe to the start, so each needs a guess to refine.
  for (let from = 1; from <= farthest; from++) {
    meanTurns[from] = Math.max(meanTurns[from - 1]! + turnsPerRow, 1);
    improve(from);
    if (isExact(rules)) improve(from);
  }
  for (let sweep = 0; sweep < (canWipe(rules) ? 2 : 0); sweep++) {
    for (let from = 1; from <= farthest; from++) improve(from);
  }
  return { meanTurns, steps };
}

/** A turn that goes for the whole distance. */
function allOut(course: Course, from: number): Step {
  const { grid, chanceToMake } = course.pace;
  const { bust, wipe } = grid.openings[0]!;
  const made = chanceToMake(from * grid.step);
  const wiped = wipe && ((1 - made) * wipe) / (bust + wipe);
  return {
    to: [0, afterWipe(course, from), afterBust(course, from)],
    chances: [made, wiped, 1 - made - wiped],
  };
}

/**
 * A column that is short of turns takes more risk. Where that is cheap, each deadline gets its own
 * plan. Otherwise a turn is the better of the steady one and going all out.
 */
function spreadOverTurns(course: Course, steady: readonly Step[]): Float64Array[] {
  const { rules, pace, farthest } = course;
  const canPlan = MAX_DEADLINES * farthest * choicesPerPlan(pace) <= DEADLINE_BUDGET;
  const rushed = isExact(rules) ? steady : steady.map((_, from) => allOut(course, from));
  const doneAfter = steady.map(() => new Float64Array(RACE_TURNS + 1));
  doneAfter[0]!.fill(1);
  for (let turn = 1; turn <= RACE_TURNS; turn++) {
    const doneBefore = (distance: number): number => doneAfter[distance]![turn - 1]!;
    const isPlanned = canPlan && turn <= MAX_DEADLINES;
    for (let from = 1; from <= farthest; from++) {
      const done = Math.max(
        isPlanned ? planTurn(course, from, doneBefore).opening().worth : doneBefore(from),
        chanceAfter(steady[from]!, doneBefore),
        chanceAfter(rushed[from]!, doneBefore),
      );
      doneAfter[from]![turn] = Math.min(done, 1);
    }
  }
  return doneAfter;
}

export function raceOf(rules: Rules, target: number, pace: Pace): Race {
  const distance = Math.ceil(target / pace.grid.step);
  const affordable = RACE_BUDGET / choicesPerPlan(pace);
  // A handicap or a penalty can put a column farther back than the start.
  const farthest = Math.ceil(Math.min(1.1 * distance, affordable, MAX_PLAN_ROWS));
  const start = Math.min(distance, farthest);
  const course = { rules, pace, start, farthest };
  const { meanTurns, steps } = steadyPlay(course);
  return { meanTurns, doneAfter: spreadOverTurns(course, steps) };
}
