// The last turn of a game: the other column has reached the target, and is `need` units ahead.
import { tooLarge, type Grid } from './grid.js';
import { BANK } from './lanes.js';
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
export const MAX_ROWS = 1_000_000;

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

/** By need. Only the distance left matters, so one turn with a far goal holds every nearer one. */
function chancesByNeed(grid: Grid, solver: RunSolver): Float64Array {
  const upTo = (need: number): Float64Array =>
    solver.startsAtEachRow(lastTurnStakes(grid, need, need)).reverse();
  if (grid.isExact) return upTo(grid.goal);
  for (let half = 4 * solver.lanes.reach[BANK]!; 2 * half <= MAX_ROWS; half *= 2) {
    const chances = upTo(2 * half);
    // What is left at the far end is the chance of an instant win.
    const end = chances.findIndex((chance) => chance - chances.at(-1)! < NEGLIGIBLE);
    if (end <= half) return chances.slice(0, Math.max(end, 1) + 1);
  }
  throw tooLarge(`a last turn could reach more than ${MAX_ROWS} different totals.`, {
    max: MAX_ROWS,
  });
}

function chaseByRun(grid: Grid): Chase {
  const solver = new RunSolver(grid.model, grid.isExact ? grid.goal + 1 : Infinity);
  const chances = chancesByNeed(grid, solver);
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

export const chaseOf = (grid: Grid): Chase =>
  grid.rules.game === 'hog' ? chaseByThrow(grid, grid.rules.bustScore) : chaseByRun(grid);
