// A two-player game as the solver sees it: a grid of positions, and what is at stake in each.
import { GameError } from '../../base/game-error.js';
import type { Rules } from '../../rules/types.js';
import {
  gridOf,
  indexOf,
  leastBankAt,
  otherSide,
  scoreAt,
  tableLength,
  tooLarge,
  type Grid,
} from './grid.js';
import { chaseOf, END_AT_ONCE, type Chase } from './last-turn.js';
import type { Work } from './pace.js';
import { RunSolver } from './run-solver.js';
import type { Stakes, TurnSolver } from './stakes.js';
import { ThrowSolver } from './throw-solver.js';

export interface Duel {
  readonly grid: Grid;
  readonly turns: TurnSolver;
  /** `null` where reaching the target ends the game. */
  readonly chase: Chase | null;
  /** Whether a column at this place can still win. An exact target may be out of its reach. */
  readonly canFinish: (place: number) => boolean;
}

/** Whose turn it is, and the places of both columns. */
export interface Position {
  readonly side: number;
  readonly own: number;
  readonly other: number;
}

/** About an hour's work for one core, in the steps that `assertQuickEnough` counts. */
const MAX_STEPS = 2e12;
const SWEEPS_WITH_WIPES = 12;

function assertQuickEnough(grid: Grid, turns: TurnSolver, lastTurnRows: number): void {
  const rows = grid.rules.game === 'hog' ? 1 : grid.goal / 2 + grid.leastBank + lastTurnRows;
  const steps = tableLength(grid) * rows * turns.steps * (grid.hasWipes ? SWEEPS_WITH_WIPES : 1);
  if (steps <= MAX_STEPS) return;
  const pairs = `${grid.goal} × ${grid.goal} pairs of scores, in steps of ${grid.model.unit},`;
  const details = { steps: Math.round(steps), max: MAX_STEPS };
  throw lastTurnRows > 0
    ? tooLarge(`${pairs} would take hours with such long last turns.`, details, END_AT_ONCE)
    : tooLarge(`${pairs} would take hours.`, details);
}

/** Stakes for a column that stands, with what it has in hand, `toGo` units short of the target. */
function limitsOf({ isExact }: Grid, toGo: number, leastBank: number, lastTurnRows: number) {
  return {
    firstBank: isExact ? Math.min(leastBank, toGo) : leastBank,
    exact: isExact ? toGo : Infinity,
    flatFrom: isExact ? toGo + 1 : Math.max(toGo, leastBank, lastTurnRows, 1),
  };
}

/** By place, whether a run of turns leads from there to an exact target, or to an instant win. */
function* findFinishers(grid: Grid, turns: TurnSolver): Work<boolean[]> {
  const finishes = new Array<boolean>(grid.size + 1).fill(true);
  for (let place = grid.size - 1; place >= 0; place--) {
    const start = scoreAt(grid, place);
    const bank = (row: number): number => Number(finishes[grid.zero + start + row]);
    const limits = limitsOf(grid, grid.goal - start, leastBankAt(grid, place), 0);
    turns.playTurn({ bank, bust: 0, wipe: null, ...limits }, start);
    finishes[place] = turns.gain > 0;
    yield 0;
  }
  return grid.hasWipes && finishes[grid.zero] ? finishes.fill(true, grid.zero) : finishes;
}

export const NEVER_ENDS = 'Neither column can reach the target exactly, so the game never ends.';

/** Refuses whatever cannot be solved, as early as that can be told. */
export function* duelOf(rules: Rules): Work<Duel> {
  const grid = gridOf(rules);
  const isBounded = rules.ending === 'immediate' || grid.isExact;
  const turns =
    rules.game === 'hog'
      ? new ThrowSolver(grid.model, rules.bustScore)
      : new RunSolver(grid.model, isBounded ? grid.goal + grid.leastOpening + 1 : Infinity);
  const assertFits = (lastTurnRows: number): void => assertQuickEnough(grid, turns, lastTurnRows);
  assertFits(0);
  const chase = rules.ending === 'immediate' ? null : yield* chaseOf(grid, assertFits);

  const finishes = grid.isExact ? yield* findFinishers(grid, turns) : [];
  if (finishes[0] === false) throw new GameError('too_large', NEVER_ENDS);
  return { grid, turns, chase, canFinish: (place) => finishes[place] ?? true };
}

/** Where the table holds the other player's chance after a bust. */
export const indexAfterBust = (grid: Grid, { side, own, other }: Position): number =>
  indexOf(grid, otherSide(grid, side), other, own);

/** The stakes of a turn with `held` units in hand, by the chances in `table` of higher scores. */
export function stakesOf(
  { grid, chase }: Duel,
  table: Float64Array,
  { side, own, other }: Position,
  held: number,
  bust: number,
  wipe: number | null,
): Stakes {
  const total = scoreAt(grid, own) + held;
  const toGo = grid.goal - total;
  const lead = total - scoreAt(grid, other);
  const afterBank = indexOf(grid, otherSide(grid, side), other, grid.zero + total);
  // Under 'finishRound', only the player who started the game can be answered.
  const answer = side === 0 ? chase : null;
  const leastAnswer = leastBankAt(grid, other);
  const leastBank = Math.max(leastBankAt(grid, own) - held, 0);
  const lastTurnRows = answer ? answer.hopelessFrom - lead : 0;
  const { firstBank, exact, flatFrom } = limitsOf(grid, toGo, leastBank, lastTurnRows);
  const bank = (row: number): number => {
    if (row < toGo) return 1 - table[afterBank + row]!;
    return answer ? 1 - answer.chance(lead + row, leastAnswer) : 1;
  };
  return { bank, bust, wipe, firstBank, exact, flatFrom };
}
