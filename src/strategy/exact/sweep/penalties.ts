// The sweep under a penalty for scoreless turns. A bust then raises a count instead of leading straight
// back, so each position takes one turn's work. But a penalty leads to a lower score, which a sweep
// reaches later. So each sweep assumes the chances after one, until it finds what it assumed.
import { estimateOf } from '../../estimate/estimate.js';
import type { Work } from '../../time-slices.js';
import { noBanks, type Stakes } from '../../turn/fast/stakes.js';
import {
  indexOf,
  otherSide,
  scoreAt,
  stateAtPair,
  tableLength,
  tooLarge,
  type Pair,
} from './grid.js';
import { clamp } from './pairs.js';
import { indexAfterBust, stakesOf, type Duel } from './two-player.js';

const TOLERANCE = 1e-10;
const MAX_SWEEPS = 100;
const CORRECTIONS = 12;
/** The banks that stand for all of a turn's, as multiples of the typical one. */
const SPREAD = [0.45, 0.65, 1, 1.9];

/** Each pair of scores with all its counts, in an order in which only a penalty leads to a later one. */
function* pairsInOrder({ grid }: Duel): Generator<Pair[]> {
  const { places, counts, sides } = grid;
  for (let own = places - 1; own >= 0; own--) {
    for (let other = places - 1; other >= (sides === 1 ? own : 0); other--) {
      const pairs: Pair[] = [];
      for (let both = 2 * counts - 2; both >= 0; both--) {
        for (
          let count = Math.max(both - counts + 1, 0);
          count <= Math.min(both, counts - 1);
          count++
        ) {
          const [one, two] = [own + count * places, other + (both - count) * places];
          pairs.push({ side: 0, own: one, other: two });
          if (sides === 2 || own !== other)
            pairs.push({ side: otherSide(grid, 0), own: two, other: one });
        }
      }
      yield pairs;
    }
  }
}

/** Fills in the estimate wherever a penalty can lead. */
function* guessTable({ grid }: Duel): Work<Float64Array> {
  const table = new Float64Array(tableLength(grid));
  const estimate = estimateOf(grid.rules);
  for (let side = 0; side < grid.sides; side++) {
    for (let own = 0; own < grid.size; own++) {
      for (let other = 0; other < grid.places; other++) {
        table[indexOf(grid, side, own, other)] = estimate.chancesAt(
          stateAtPair(grid, { side, own, other }),
        )[0]!;
      }
      yield 0;
    }
  }
  return table;
}

/** A rough picture of how a position's chance depends on others, in the order of a sweep. */
interface Sketch {
  readonly indexes: Int32Array;
  readonly afterBust: Int32Array;
  readonly bustChances: Float64Array;
  /** The chance that was read after a bust, which after a penalty is only assumed. */
  readonly assumed: Float64Array;
  /** Where a bank of 0 would lead, a typical bank, and the least that reaches the target. */
  readonly afterBank: Int32Array;
  readonly typical: Int32Array;
  readonly toGo: Int32Array;
}

/** The bank that is worth as much as a turn's banks are on average. */
function typicalBank({ bank, firstBank }: Stakes, worth: number, toGo: number): number {
  let [low, high] = [firstBank, 2 * toGo];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (bank(middle) < worth) low = middle + 1;
    else high = middle;
  }
  return low;
}

function* sweepOnce(duel: Duel, table: Float64Array, sketch: Sketch): Work<void> {
  const { grid, turns } = duel;
  const { places, counts, size, sides } = grid;
  const sureBanks = Array.from({ length: sides * size * counts }, noBanks);
  let at = 0;
  for (const pairs of pairsInOrder(duel)) {
    for (const pair of pairs) {
      const { side, own, other } = pair;
      const start = scoreAt(grid, own);
      const afterBust = (sketch.afterBust[at] = indexAfterBust(grid, pair));
      const bust = 1 - (sketch.assumed[at] = table[afterBust]!);
      const stakes = stakesOf(duel, table, pair, 0, bust, null);
      const known = sureBanks[(side * size + other) * counts + Math.floor(own / places)]!;
      yield* turns.playTurn(stakes, start, known);
      turns.noteBanks(start, known);
      table[(sketch.indexes[at] = indexOf(grid, side, own, other))] = clamp(bust + turns.gain);
      sketch.bustChances[at] = 1 - turns.slope;
      sketch.afterBank[at] = indexOf(grid, otherSide(grid, side), other, grid.zero + start);
      sketch.typical[at] = typicalBank(
        stakes,
        bust + turns.gain / turns.slope,
        (sketch.toGo[at] = grid.goal - start),
      );
      at++;
    }
    yield at / table.length;
  }
}

/** Carries the faults of what was assumed through the sketch, which spares half of the sweeps. */
function* correct(table: Float64Array, sketch: Sketch): Work<void> {
  const { indexes, afterBust, bustChances, assumed, afterBank, typical, toGo } = sketch;
  const changes = new Float64Array(table.length);
  for (let pass = 0; pass < CORRECTIONS; pass++) {
    for (let at = 0; at < indexes.length; at++) {
      let ofBanks = 0;
      for (const times of SPREAD) {
        const row = Math.round(times * typical[at]!);
        if (row < toGo[at]!) ofBanks += changes[afterBank[at]! + row]! / SPREAD.length;
      }
      const ofBust = table[afterBust[at]!]! + changes[afterBust[at]!]! - assumed[at]!;
      changes[indexes[at]!] = -bustChances[at]! * ofBust - (1 - bustChances[at]!) * ofBanks;
    }
    yield 0;
  }
  changes.forEach((change, index) => (table[index] = clamp(table[index]! + change)));
}

export function* sweepWithPenalties(duel: Duel): Work<Float64Array> {
  const table = yield* guessTable(duel);
  const [whole, real] = [() => new Int32Array(table.length), () => new Float64Array(table.length)];
  const sketch = {
    indexes: whole(),
    afterBust: whole(),
    bustChances: real(),
    assumed: real(),
    afterBank: whole(),
    typical: whole(),
    toGo: whole(),
  };
  for (let sweeps = 0, error = 1; sweeps < MAX_SWEEPS; sweeps++) {
    // Progress is the share of digits that are settled.
    const done = Math.log(error) / Math.log(TOLERANCE);
    for (const part of sweepOnce(duel, table, sketch))
      yield done + part * Math.min(0.1, (1 - done) / 2);
    const faultAt = (at: number): number =>
      sketch.bustChances[at]! * Math.abs(table[sketch.afterBust[at]!]! - sketch.assumed[at]!);
    const before = error;
    error = sketch.indexes.reduce((most, _, at) => Math.max(most, faultAt(at)), 0);
    yield* correct(table, sketch);
    // The correction leaves about as much of this error as the last one left of the error before.
    if (error * Math.max(error / before, 0.01) <= TOLERANCE) return table;
  }
  throw tooLarge(`penalties make the game so long that ${MAX_SWEEPS} passes did not settle it.`, {
    max: MAX_SWEEPS,
  });
}
