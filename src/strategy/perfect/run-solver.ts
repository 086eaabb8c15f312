// The best play of a turn of Pig or 10,000: a run of rolls that ends in a bank or a bust. Totals only
// rise, so its rows are worked out from the highest down.
import { choicesIn, rollOf, type TurnModel } from '../turn-model.js';
import { BANK, Lanes } from './lanes.js';
import type { Work } from './pace.js';
import { END, NOTHING_KNOWN, rollTableOf, type RollTable } from './roll-table.js';
import { NEVER, RowsAhead } from './rows-ahead.js';
import type { Outlook, Stakes, SureBanks, TurnSolver } from './stakes.js';

/** Differences below this come from rounding. */
const NOISE = 1e-15;
/** The rows of a very long turn that are worked out between two pauses. */
const BATCH = 512;

export class RunSolver implements TurnSolver {
  gain = 0;
  change = 0;
  readonly steps: number;
  readonly lanes: Lanes;

  private cells = new Float64Array(0);
  private readonly ahead: RowsAhead;
  /** By lane, the row from which banking is known to be best before the turn is worked out. */
  private readonly sureFrom: Int32Array;
  /** By lane, the row from which banking turns out to be best; 0 while it has been in every row. */
  private readonly bankFrom: Int32Array;
  private bust = 0;
  private wipeGain = 0;
  private wipeChange = 0;

  constructor(model: TurnModel, maxRows: number) {
    this.lanes = new Lanes(model, maxRows);
    this.ahead = new RowsAhead(this.lanes);
    this.steps = choicesIn(model.rolls).length;
    this.sureFrom = new Int32Array(this.lanes.count);
    this.bankFrom = new Int32Array(this.lanes.count);
  }

  playTurn(stakes: Stakes, start: number, known?: SureBanks): void {
    // A worse bust only makes rolling worse, so what was banked before is banked again.
    const holds = known && stakes.bust <= known.bust && (stakes.wipe ?? stakes.bust) <= known.wipe;
    for (let lane = 1; lane < this.lanes.count; lane++) {
      const row = holds ? known.from[lane]! - start : NEVER;
      this.sureFrom[lane] = Math.max(row, stakes.firstBank, 1);
    }
    this.fillRows(stakes, this.beginTurn(stakes, this.lanes.forced - 1), 1, true);
    this.roll(this.ahead.tableAt(0, BANK), 0);
    // Only Pig lets a turn be passed, by a bank of 0.
    if (stakes.firstBank === 0 && this.gain < 0) this.gain = this.change = 0;
  }

  noteBanks(start: number, into: SureBanks): void {
    into.bust = this.bust + NOISE;
    into.wipe = into.bust + this.wipeGain;
    for (let lane = 0; lane < this.lanes.count; lane++) {
      into.from[lane] = start + Math.max(this.bankFrom[lane]!, 1);
    }
  }

  lookAhead(stakes: Stakes): Outlook {
    const { lanes, ahead } = this;
    this.sureFrom.fill(NEVER);
    this.fillRows(stakes, this.beginTurn(stakes, lanes.forced - 1), 1, false);
    return {
      ofRolling: (count, isFirstRoll) => {
        const lane = isFirstRoll ? BANK : lanes.dice.indexOf(count);
        // No turn reaches a count without a lane, but a stored state may claim to have.
        const known = { ...NOTHING_KNOWN, banking: ahead.banking };
        const table =
          lane < 0 ? rollTableOf(lanes, rollOf(lanes.model, count), known) : ahead.tableAt(0, lane);
        this.roll(table, 0);
        return stakes.bust + this.gain;
      },
      ofChoice: (choice) => {
        const { rows, lane } = lanes.stepOf(choice);
        const cell = rows * lanes.stride + 2 * (lane <= ahead.banking ? BANK : lane);
        return stakes.bust + this.cells[cell]!;
      },
    };
  }

  /** The chance of winning with a turn that starts at each row below the flat ones. */
  *startsAtEachRow(stakes: Stakes): Work<Float64Array> {
    const { lanes } = this;
    this.sureFrom.fill(NEVER);
    for (let top = this.beginTurn(stakes, BANK); top > 1; top -= BATCH) {
      yield 0;
      this.fillRows(stakes, top, Math.max(top - BATCH, 1), false);
    }
    const table = rollTableOf(lanes, lanes.model.firstRoll, NOTHING_KNOWN);
    const chances = new Float64Array(stakes.flatFrom);
    for (let row = 0; row < chances.length; row++) {
      if (row % BATCH === 0) yield 0;
      this.roll(table, row * lanes.stride);
      chances[row] = stakes.bust + this.gain;
    }
    return chances;
  }

  /** Sets `gain` and `change` to those of a roll from the row that begins at `base`. */
  private roll(table: RollTable, base: number): void {
    const { cells } = this;
    const { chances, offsets, bankedEnd, soleEnd } = table;
    let gain = table.win * (1 - this.bust) + table.wipe * this.wipeGain;
    let change = table.win + table.wipe * this.wipeChange + table.banked;
    let group = 0;
    for (; group < bankedEnd; group++) gain += chances[group]! * cells[base + offsets[group]!]!;
    for (; group < soleEnd; group++) {
      const cell = base + offsets[group]!;
      gain += chances[group]! * cells[cell]!;
      change += chances[group]! * cells[cell + 1]!;
    }
    for (let next = group; group < chances.length; group++) {
      let best = base + offsets[next++]!;
      let bestGain = cells[best]!;
      for (let offset = offsets[next++]!; offset !== END; offset = offsets[next++]!) {
        if (cells[base + offset]! > bestGain) bestGain = cells[(best = base + offset)]!;
      }
      gain += chances[group]! * bestGain;
      change += chances[group]! * cells[best + 1]!;
    }
    this.gain = gain;
    this.change = change;
  }

  /** Copies a lane's cell in `from`, and those above it if they `climb`, to as many rows as a choice can reach. */
  private copyCells(from: number, climb: boolean, row: number, lane: number): void {
    const { cells } = this;
    const { stride, reach } = this.lanes;
    for (let to = row * stride + 2 * lane, left = reach[lane]!; left > 0; left--, to += stride) {
      cells[to] = cells[from]!;
      cells[to + 1] = cells[from + 1]!;
      if (climb) from += stride;
    }
  }

  /** Where further points change nothing, a roll leads back to its own row. Repeating it settles that. */
  private settleFlatRows(row: number): void {
    const { cells, lanes, ahead, bankFrom } = this;
    const base = row * lanes.stride;
    const banked = cells[base]!;
    for (let lane = 1; lane < lanes.count; lane++)
      cells.copyWithin(base + 2 * lane, base, base + 2);
    for (let moved = 1; moved > 2 * NOISE;) {
      moved = 0;
      for (let lane = 1; lane < lanes.count; lane++) {
        this.roll(ahead.flatTable(lane), base);
        const rolls = lane === lanes.forced || this.gain > banked + NOISE;
        const cell = base + 2 * lane;
        moved = Math.max(moved, Math.abs((rolls ? this.gain : banked) - cells[cell]!));
        cells[cell] = rolls ? this.gain : banked;
        cells[cell + 1] = rolls ? this.change : 1;
        bankFrom[lane] = rolls ? NEVER : 0;
      }
    }
    for (let lane = 1; lane < lanes.count; lane++) {
      if (bankFrom[lane]) {
        ahead.banking = Math.min(ahead.banking, lane - 1);
        ahead.noteRoll(lane, Infinity, cells, base);
      }
      if (lane > ahead.banking) this.copyCells(base + 2 * lane, false, row, lane);
    }
  }

  /** Writes the rows that need no look at their choices, and returns the lowest of them. */
  private fillTop({ bank, bust, exact, flatFrom }: Stakes): number {
    const { ahead } = this;
    const { count, stride, reach } = this.lanes;
    let sure = 1;
    for (let lane = 1; lane < count; lane++) sure = Math.max(sure, this.sureFrom[lane]!);
    const top = Math.min(sure, flatFrom);
    const end = top + reach[BANK]!;
    if (this.cells.length < end * stride) this.cells = new Float64Array(end * stride + 4096);

    const { cells } = this;
    for (let row = end - 1, above = Infinity; row >= top; row--) {
      // An overshoot is a bust in all but name.
      const gain = row > exact ? 0 : bank(Math.min(row, flatFrom)) - bust;
      if (gain > above + NOISE) ahead.dip = row;
      cells[row * stride] = above = gain;
      cells[row * stride + 1] = row > exact ? 0 : 1;
    }
    if (sure > flatFrom && exact === Infinity) {
      this.settleFlatRows(top);
    } else {
      for (let lane = ahead.banking + 1; lane < count; lane++) {
        this.copyCells(top * stride, true, top, lane);
      }
    }
    return top;
  }

  /** Forgets the turn before, and returns the lowest row that is written so far. */
  private beginTurn(stakes: Stakes, mostBanking: number): number {
    const { bust, wipe } = stakes;
    this.bust = bust;
    this.wipeGain = wipe === null ? 0 : wipe - bust;
    this.wipeChange = wipe === null ? 0 : 1;
    this.ahead.reset(mostBanking);
    this.bankFrom.fill(0);
    return this.fillTop(stakes);
  }

  /** Writes the rows below `top`. At the start of a turn, it leaves out the cells that cannot be reached. */
  private fillRows(stakes: Stakes, top: number, bottom: number, isTurnStart: boolean): void {
    const { bank, bust, firstBank, exact } = stakes;
    const { ahead, cells, sureFrom, bankFrom } = this;
    const { count, stride, forced, lowest } = this.lanes;
    for (let row = top - 1; row >= bottom; row--) {
      const base = row * stride;
      const banked = row < firstBank ? -Infinity : bank(row) - bust;
      cells[base] = banked;
      cells[base + 1] = 1;
      if (banked > cells[base + stride]! + NOISE) ahead.dip = row;

      for (let lane = 1; lane < count; lane++) {
        let rolls = false;
        if (row < sureFrom[lane]!) {
          if (isTurnStart && row < lowest[lane]!) {
            bankFrom[lane] ||= row + 1;
            continue;
          }
          this.roll(ahead.tableAt(row, lane), base);
          rolls = this.gain > banked + NOISE || (lane === forced && row !== exact);
        }
        if (rolls) {
          bankFrom[lane] ||= row + 1;
          ahead.noteRoll(lane, this.gain, cells, base);
          while (ahead.banking >= lane)
            this.copyCells(base + stride, true, row + 1, ahead.banking--);
        }
        if (lane <= ahead.banking) continue;
        const cell = base + 2 * lane;
        cells[cell] = rolls ? this.gain : banked;
        cells[cell + 1] = rolls ? this.change : 1;
        if (cells[cell] > cells[cell + stride]! + NOISE) ahead.dip = row;
      }
    }
  }
}
