// One pass over every pair of scores, from the end of the game backwards. A bank leads to a pair that
// is already solved, so only a bust ties a position to another: the same scores, the other player to act.
import type { Work } from '../../time-slices.js';
import { noBanks, type SureBanks } from '../../turn/fast/stakes.js';
import { indexOf, otherSide, scoreAt, type Grid, type Pair } from './grid.js';
import { indexAfterBust, stakesOf, type Duel } from './two-player.js';

/**
 * The step at which a pair counts as settled. That step is still taken, so the error is far less.
 * Short of an exact target, a player may do best to wait for a very rare roll, and then a small step
 * can hide a larger one behind it.
 */
export const toleranceOf = ({ isExact }: Grid): number => (isExact ? 1e-14 : 1e-10);

export interface Sweep {
  readonly duel: Duel;
  /** The chances, which the sweep writes. */
  readonly table: Float64Array;
  readonly tolerance: number;
  /** With wipes: by side and place, the chance assumed for a player whose opponent was just wiped. */
  readonly afterWipe?: Float64Array;
  /** The table of the sweep before, for better guesses. */
  readonly before?: Float64Array;
}

export const clamp = (chance: number): number => Math.min(Math.max(chance, 0), 1);

/** The table is smooth, and so is its change from one sweep to the next: continue it from three neighbours. */
function guessAt({ duel, table, before }: Sweep, own: number, other: number): number {
  const { size } = duel.grid;
  const index = indexAfterBust(duel.grid, { side: 0, own, other });
  const moved = (offset: number): number =>
    table[index + offset]! - (before ? before[index + offset]! : 0);
  const base = before ? before[index]! : 0;
  if (own + 1 < size && other + 1 < size) return base + moved(1) + moved(size) - moved(size + 1);
  if (own + 1 < size) return base + moved(1);
  if (other + 1 < size) return base + moved(size);
  return before ? base : 0.5;
}

class PairSolver {
  /** By side and the other column's place. */
  private readonly sureBanks: SureBanks[];
  /** What the latest turn of each player found, which becomes sure once the pair is settled. */
  private readonly found: [SureBanks, SureBanks] = [noBanks(), noBanks()];
  private readonly grid: Grid;

  constructor(private readonly sweep: Sweep) {
    this.grid = sweep.duel.grid;
    this.sureBanks = Array.from({ length: this.grid.sides * this.grid.size }, noBanks);
  }

  private *play(pair: Pair, bust: number, found: SureBanks): Work<{ gain: number; slope: number }> {
    const { duel, table, afterWipe } = this.sweep;
    const { grid } = this;
    const { side, own, other } = pair;
    const wipe =
      afterWipe && own > grid.zero
        ? 1 - afterWipe[otherSide(grid, side) * grid.size + other]!
        : null;
    const start = scoreAt(grid, own);
    const stakes = stakesOf(duel, table, pair, 0, bust, wipe);
    yield* duel.turns.playTurn(stakes, start, this.sureBanks[side * grid.size + other]);
    duel.turns.noteBanks(start, found);
    return { gain: duel.turns.gain, slope: duel.turns.slope };
  }

  private keepFound(player: 0 | 1, { side, other }: Pair): void {
    const column = side * this.grid.size + other;
    [this.sureBanks[column], this.found[player]] = [this.found[player], this.sureBanks[column]!];
  }

  /**
   * The unknown is the value of the first player's bust. At the right one, both players gain the same
   * from having the dice. That difference is made of straight pieces, so Newton's method lands on its
   * root; a bracket keeps it from circling.
   */
  *settle(own: number, other: number): Work<void> {
    const { grid, sweep } = this;
    const { table, tolerance } = sweep;
    const first = { side: 0, own, other };
    const second = { side: otherSide(grid, 0), own: other, other: own };
    let [low, high] = [-tolerance, 1 + tolerance];
    let bust = clamp(1 - guessAt(sweep, own, other));
    for (;;) {
      const a = yield* this.play(first, bust, this.found[0]);
      const b = yield* this.play(second, 1 - bust - a.gain, this.found[1]);
      const excess = a.gain - b.gain;
      const slope = a.slope + b.slope - a.slope * b.slope;
      // If neither player ever changes the game, it counts as shared.
      const step = excess === 0 && slope === 0 ? 0.5 - bust : excess / slope;
      const isClose = Math.abs(step) <= tolerance;
      if (isClose || high - low <= tolerance) {
        const last = isClose ? step : 0;
        table[indexAfterBust(grid, first)] = clamp(1 - bust - last);
        table[indexOf(grid, 0, own, other)] = clamp(bust + a.gain + (1 - a.slope) * last);
        break;
      }
      if (step > 0) low = bust;
      else high = bust;
      const next = bust + step;
      const isInside = next > low - tolerance && next < high + tolerance;
      const margin = tolerance / 2;
      bust = isInside ? Math.min(Math.max(next, low + margin), high - margin) : (low + high) / 2;
    }
    this.keepFound(0, first);
    this.keepFound(1, second);
  }
}

/** Yields the fraction done after each pair. */
export function* sweepPairs(sweep: Sweep): Work<void> {
  const { size, sides } = sweep.duel.grid;
  const solver = new PairSolver(sweep);
  // With one side, settling a pair settles its mirror image too.
  const pairs = sides === 1 ? (size * (size + 1)) / 2 : size * size;
  let done = 0;
  for (let own = size - 1; own >= 0; own--) {
    for (let other = size - 1; other >= (sides === 1 ? own : 0); other--) {
      yield* solver.settle(own, other);
      yield ++done / pairs;
    }
  }
}
