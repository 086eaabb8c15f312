// The best play of a turn of Pig or 10,000: a run of rolls that ends in a bank or a bust. Totals only
// rise, so its rows are worked out from the highest down.
import { choicesIn, rollOf, type TurnModel } from '../turn-model.js';
import { BANK, Layout, type Knowledge, type RollTable } from './roll-table.js';
import type { Outlook, Stakes, SureBanks, TurnSolver } from './stakes.js';

/** Differences below this come from rounding. */
const NOISE = 1e-15;
/** A row that no turn reaches. It is a small integer, so that rows stay integers. */
const NEVER = 2 ** 29;

export class RunSolver implements TurnSolver {
  gain = 0.5;
  change = 0.5;
  readonly steps: number;
  readonly layout: Layout;

  private cells = new Float64Array(0);
  /** By what is known of the rows ahead, then by lane; a turn's first roll takes the bank's place. */
  private readonly tables: RollTable[][] = [];
  private flatTables: RollTable[] | undefined;
  /** By lane, the row from which banking is known to be best before the turn is worked out. */
  private readonly sureFrom: Int32Array;
  /** By lane, the row from which banking turns out to be best; 0 while it has been in every row. */
  private readonly bankFrom: Int32Array;
  /** Lanes up to this one have banked in every row so far. Their cells are left unwritten. */
  private banking = 0;
  /** The lowest row so far that is worth more than the one above it. */
  private dip = 0;
  private bust = 0.5;
  private wipeGain = 0.5;
  private wipeChange = 0.5;

  constructor(
    private readonly model: TurnModel,
    maxRows: number,
  ) {
    this.layout = new Layout(model, maxRows);
    this.steps = choicesIn(model.rolls).length;
    this.sureFrom = new Int32Array(this.layout.lanes.length);
    this.bankFrom = new Int32Array(this.layout.lanes.length);
  }

  playTurn(stakes: Stakes, start: number, known?: SureBanks): void {
    // A worse bust only makes rolling worse, so what was banked before is banked again.
    const holds = known && stakes.bust <= known.bust && (stakes.wipe ?? stakes.bust) <= known.wipe;
    for (let lane = 1; lane < this.sureFrom.length; lane++) {
      const row = holds ? known.from[lane]! - start : NEVER;
      this.sureFrom[lane] = Math.max(row, stakes.firstBank, 1);
    }
    this.fillRows(stakes);
    this.roll(this.tablesAt(0)[BANK]!, 0);
    // Only Pig lets a turn be passed, by a bank of 0.
    if (stakes.firstBank === 0 && this.gain < 0) this.gain = this.change = 0;
  }

  noteBanks(start: number, into: SureBanks): void {
    into.bust = this.bust + NOISE;
    into.wipe = into.bust + this.wipeGain;
    for (let lane = 0; lane < this.bankFrom.length; lane++) {
      into.from[lane] = start + Math.max(this.bankFrom[lane]!, 1);
    }
  }

  lookAhead(stakes: Stakes): Outlook {
    const { model, layout } = this;
    this.sureFrom.fill(NEVER);
    this.fillRows(stakes);
    return {
      ofRolling: (count, isFirstRoll) => {
        const lane = isFirstRoll ? BANK : layout.lanes.findIndex((one) => one.diceLeft === count);
        // No turn reaches a count without a lane, but a state made by hand may claim to.
        const knowledge = { banking: this.banking, rising: false };
        this.roll(this.tablesAt(0)[lane] ?? layout.tableOf(rollOf(model, count), knowledge), 0);
        return stakes.bust + this.gain;
      },
      ofChoice: (choice) => {
        const { rows, lane } = layout.stepOf(choice);
        const cell = rows * layout.stride + 2 * (lane <= this.banking ? BANK : lane);
        return stakes.bust + this.cells[cell]!;
      },
    };
  }

  /** The chance of winning with a turn that starts at each row below the flat ones. */
  startsAtEachRow(stakes: Stakes): Float64Array {
    this.sureFrom.fill(NEVER);
    this.fillRows(stakes, 0);
    const table = this.tablesFor(0, false)[BANK]!;
    return Float64Array.from({ length: stakes.flatFrom }, (_, row) => {
      this.roll(table, row * this.layout.stride);
      return stakes.bust + this.gain;
    });
  }

  private compile(knowledge: Knowledge): RollTable[] {
    const { model, layout } = this;
    return layout.lanes.map(({ diceLeft }, lane) =>
      layout.tableOf(lane === BANK ? model.firstRoll : rollOf(model, diceLeft), knowledge),
    );
  }

  private tablesFor(banking: number, rising: boolean): RollTable[] {
    return (this.tables[2 * banking + Number(rising)] ??= this.compile({ banking, rising }));
  }

  /**
   * More points can be worse: short of an exact target, or where a bank would give the other player
   * a last turn. So poorer keeps are dropped only when no dip is within reach.
   */
  private tablesAt(row: number): RollTable[] {
    return this.tablesFor(this.banking, this.dip - row >= this.layout.reach[BANK]!);
  }

  /** Sets `gain` and `change` to those of a roll from the row that begins at `base`. */
  private roll(table: RollTable, base: number): void {
    const { cells } = this;
    const { soleChances, soleOffsets, chances, ends, offsets } = table;
    let gain = table.win * (1 - this.bust) + table.wipe * this.wipeGain;
    let change = table.win + table.wipe * this.wipeChange;
    for (let group = 0; group < soleOffsets.length; group++) {
      const cell = base + soleOffsets[group]!;
      const chance = soleChances[group]!;
      gain += chance * cells[cell]!;
      change += chance * cells[cell + 1]!;
    }
    for (let group = 0, choice = 0; group < ends.length; group++) {
      let best = base + offsets[choice++]!;
      let bestGain = cells[best]!;
      for (const end = ends[group]!; choice < end; choice++) {
        const cell = base + offsets[choice]!;
        if (cells[cell]! > bestGain) bestGain = cells[(best = cell)]!;
      }
      const chance = chances[group]!;
      gain += chance * bestGain;
      change += chance * cells[best + 1]!;
    }
    this.gain = gain;
    this.change = change;
  }

  /** Writes the rows from `row` up that a choice can reach in `lane`, as copies of the bank's. */
  private copyBanks(lane: number, row: number): void {
    const { cells } = this;
    const { stride, reach } = this.layout;
    for (let base = row * stride; base < (row + reach[lane]!) * stride; base += stride) {
      cells[base + 2 * lane] = cells[base]!;
      cells[base + 2 * lane + 1] = cells[base + 1]!;
    }
  }

  /** Where further points change nothing, a roll leads back to its own row. That is settled by repeating it. */
  private settleFlatRows(row: number): void {
    const { cells } = this;
    const { lanes, stride, reach } = this.layout;
    const tables = (this.flatTables ??= this.compile({ banking: 0, rising: false, flat: true }));
    const base = row * stride;
    for (let lane = 1; lane < lanes.length; lane++) {
      cells[base + 2 * lane] = cells[base]!;
      cells[base + 2 * lane + 1] = 1;
    }
    for (let moved = 1; moved > 2 * NOISE;) {
      moved = 0;
      for (let lane = 1; lane < lanes.length; lane++) {
        this.roll(tables[lane]!, base);
        const rolls = lanes[lane]!.forced || this.gain > cells[base]! + NOISE;
        const gain = rolls ? this.gain : cells[base]!;
        const change = rolls ? this.change : 1;
        const cell = base + 2 * lane;
        moved = Math.max(moved, Math.abs(gain - cells[cell]!));
        cells[cell] = gain;
        cells[cell + 1] = change;
        this.bankFrom[lane] = rolls ? NEVER : 0;
      }
    }
    for (let lane = 1; lane < lanes.length; lane++) {
      if (this.bankFrom[lane]) this.banking = Math.min(this.banking, lane - 1);
      if (lane <= this.banking) continue;
      for (let cell = base + 2 * lane, left = reach[lane]! - 1; left > 0; left--, cell += stride) {
        cells[cell + stride] = cells[cell]!;
        cells[cell + stride + 1] = cells[cell + 1]!;
      }
    }
  }

  /** Writes the rows that need no choice, from the one that it returns up. */
  private fillTop(stakes: Stakes, maxBanking: number): number {
    const { bank, bust, exact, flatFrom } = stakes;
    const { lanes, stride, reach } = this.layout;
    let sure = 1;
    for (let lane = 1; lane < lanes.length; lane++) sure = Math.max(sure, this.sureFrom[lane]!);
    const top = Math.min(sure, flatFrom);
    const end = top + reach[BANK]!;
    if (this.cells.length < end * stride) this.cells = new Float64Array(end * stride + 4096);

    const { cells } = this;
    this.dip = NEVER;
    for (let row = end - 1, above = Infinity; row >= top; row--) {
      const gain = row > exact ? 0 : bank(Math.min(row, flatFrom)) - bust;
      if (gain > above + NOISE) this.dip = row;
      cells[row * stride] = above = gain;
      cells[row * stride + 1] = row > exact ? 0 : 1;
    }
    this.bankFrom.fill(0);
    this.banking = Math.min(maxBanking, lanes.length - (lanes.at(-1)!.forced ? 2 : 1));
    if (sure > flatFrom && exact === Infinity) {
      this.settleFlatRows(top);
    } else {
      for (let lane = this.banking + 1; lane < lanes.length; lane++) this.copyBanks(lane, top);
    }
    return top;
  }

  private fillRows(stakes: Stakes, maxBanking = NEVER): void {
    const { bank, bust, wipe, firstBank, exact } = stakes;
    this.bust = bust;
    this.wipeGain = wipe === null ? 0 : wipe - bust;
    this.wipeChange = wipe === null ? 0 : 1;
    const top = this.fillTop(stakes, maxBanking);

    const { cells, sureFrom, bankFrom } = this;
    const { lanes, stride } = this.layout;
    for (let row = top - 1; row > 0; row--) {
      const base = row * stride;
      const tables = this.tablesAt(row);
      const banked = row < firstBank ? -Infinity : bank(row) - bust;
      cells[base] = banked;
      cells[base + 1] = 1;
      if (banked > cells[base + stride]! + NOISE) this.dip = row;

      // The most dice first, since their roll is the first to beat a bank.
      let banking = this.banking;
      for (let lane = lanes.length - 1; lane > 0; lane--) {
        let rolls = false;
        if (row < sureFrom[lane]!) {
          this.roll(tables[lane]!, base);
          rolls = this.gain > banked + NOISE || (lanes[lane]!.forced && row !== exact);
        }
        if (rolls) {
          bankFrom[lane] ||= row + 1;
          for (; banking >= lane; banking--) {
            this.copyBanks(banking, row + 1);
            cells[base + 2 * banking] = banked;
            cells[base + 2 * banking + 1] = 1;
          }
        }
        if (lane <= banking) continue;
        const cell = base + 2 * lane;
        cells[cell] = rolls ? this.gain : banked;
        cells[cell + 1] = rolls ? this.change : 1;
        if (cells[cell]! > cells[cell + stride]! + NOISE) this.dip = row;
      }
      this.banking = banking;
    }
  }
}
