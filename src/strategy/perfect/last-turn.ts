// The last turn of a game: the other column has reached the target, and is `need` units ahead.
import { tooLarge, type Grid } from './grid.js';
import { BANK } from './lanes.js';
import type { Work } from './pace.js';
import { RunSolver } from './run-solver.js';
import type { Stakes } from './stakes.js';
import { ThrowSolver } from './throw-solver.js';

/** The chance of winning with the last turn. */
export interface Chase {
  readonly chance: (need: number, leastBank: number) => number;
  /** From this need on, the chance no longer changes. */
  readonly hopelessFrom: number;
}

/** A chase has no upper end. It is cut off where the chance of scoring more is below this. */
const NEGLIGIBLE = 1e-13;
const MAX_ROWS = 1_000_000;
export const END_AT_ONCE = 'Set ending to "immediate"';

/** Throws if so many more rows in every turn are too much work. */
type RowCheck = (rows: number) => void;

export function lastTurnStakes({ rules, isExact }: Grid, need: number, leastBank: number): Stakes {
  // The other column got there first.
  const level = rules.ties === 'shared' ? 0.5 : 0;
  return {
    bank: (row) => (row > need ? 1 : row === need ? level : 0),
    bust: 0,
    wipe: null,
    firstBank: isExact ? Math.min(leastBank, Math.ceil(need)) : leastBank,
    exact: isExact ? need : Infinity,
    flatFrom: Math.max(Math.floor(need) + 1, isExact ? 0 : leastBank, 1),
  };
}

function chaseByThrow(grid: Grid, bustScore: number): Chase {
  const solver = new ThrowSolver(grid.model, bustScore);
  const known = new Map<number, number>();
  const chance = (need: number): number => {
    if (!known.has(need)) {
      solver.playTurn(lastTurnStakes(grid, need, 0));
      known.set(need, solver.gain);
    }
    return known.get(need)!;
  };
  return { chance, hopelessFrom: Math.max(6 * grid.model.fullSet, bustScore) + 1 };
}

/** Far out, the chances fall at a steady rate, which tells where they will come to their end. */
function likelyEnd(chances: Float64Array, half: number): number {
  // Rounding must not turn a fall too slow to see into a rise.
  const fall = Math.max(Math.log(chances[half]! / chances.at(-1)!), 0);
  return Math.ceil(half + (half * Math.log(chances[half]! / NEGLIGIBLE)) / fall);
}

/** Most rows of a last turn are skipped as sure banks, but not those of a chart that hardly busts. */
const rowsOfWork = (end: number, reach: number): number => end / 4 + Math.max(end - 16 * reach, 0);

/** By need. Only the distance left matters, so one turn with a far goal holds every nearer one. */
function* chancesByNeed(grid: Grid, solver: RunSolver, assertFits: RowCheck): Work<Float64Array> {
  function* upTo(need: number): Work<Float64Array> {
    return (yield* solver.startsAtEachRow(lastTurnStakes(grid, need, need))).reverse();
  }
  if (grid.isExact) return yield* upTo(grid.goal);
  const reach = solver.lanes.reach[BANK]!;
  // What is left at the far end is the chance of an instant win, which also hides the rate of fall.
  const hasFloor = grid.model.firstRoll.win > 0;
  for (let half = 4 * reach, end = reach; 2 * half <= MAX_ROWS;) {
    assertFits(rowsOfWork(end, reach));
    const chances = yield* upTo(2 * half);
    end = chances.findIndex((chance) => chance - chances.at(-1)! < NEGLIGIBLE);
    if (end <= half) {
      assertFits(rowsOfWork(end, reach));
      return chances.slice(0, Math.max(end, 1) + 1);
    }
    if (!hasFloor) end = Math.max(end, likelyEnd(chances, half));
    half = Math.max(2 * half, Math.ceil(1.05 * end));
  }
  const reason = `a last turn could reach more than ${MAX_ROWS} different totals.`;
  throw tooLarge(reason, { max: MAX_ROWS }, END_AT_ONCE);
}

function* chaseByRun(grid: Grid, assertFits: RowCheck): Work<Chase> {
  const solver = new RunSolver(grid.model, grid.isExact ? grid.goal + 1 : Infinity);
  const chances = yield* chancesByNeed(grid, solver, assertFits);
  const hopelessFrom = chances.length - 1;
  const [ofLeastBank, ofLeastOpening] = [grid.leastBank, grid.leastOpening].map((least) => {
    solver.playTurn(lastTurnStakes(grid, 0, least), 0);
    return solver.gain;
  });
  const chance = (need: number, least: number): number => {
    if (need >= least || grid.isExact) return chances[Math.min(need, hopelessFrom)]!;
    return least === grid.leastBank ? ofLeastBank! : ofLeastOpening!;
  };
  return { chance, hopelessFrom };
}

export function* chaseOf(grid: Grid, assertFits: RowCheck): Work<Chase> {
  const { rules } = grid;
  if (rules.game === 'hog') return chaseByThrow(grid, rules.bustScore);
  return yield* chaseByRun(grid, assertFits);
}
