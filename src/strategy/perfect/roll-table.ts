// Rolls as flat arrays, for the solver's innermost loop. A turn's cells lie in rows, one for each
// total, and lanes: lane 0 holds the bank, and each other lane one way to stand before a roll.
import { choicesIn, type Choice, type RollModel, type TurnModel } from '../turn-model.js';

export const BANK = 0;

export interface Lane {
  readonly diceLeft: number;
  readonly forced: boolean;
}

/** A choice as the cell that it leads to. */
interface Step {
  readonly rows: number;
  readonly lane: number;
}

export interface RollTable {
  readonly win: number;
  readonly wipe: number;
  /** Rolls that leave no choice: their chances, and the offsets of the cells that they lead to. */
  readonly soleChances: Float64Array;
  readonly soleOffsets: Int32Array;
  /** The other rolls: their chances, and where each one's run of `offsets` ends. */
  readonly chances: Float64Array;
  readonly ends: Int32Array;
  readonly offsets: Int32Array;
}

/** What is known of the rows ahead. The more is known, the fewer choices are worth a look. */
export interface Knowledge {
  /** Lanes up to this one always bank there. */
  readonly banking: number;
  /** More points are never worse there. */
  readonly rising: boolean;
  /** The rows are all alike. */
  readonly flat?: boolean;
}

export class Layout {
  /** The fewest dice first, as they are the first to bank; a forced roll last. */
  readonly lanes: readonly Lane[];
  /** The numbers in a row: a gain and a change for each lane. */
  readonly stride: number;
  /** By lane, the most rows that a choice which leads there climbs. The bank's is the most of all. */
  readonly reach: readonly number[];

  /** No turn tells `maxRows` further rows from more, so no choice needs to climb higher. */
  constructor(
    private readonly model: TurnModel,
    private readonly maxRows: number,
  ) {
    const choices = choicesIn(model.rolls);
    const lanes = [{ diceLeft: 0, forced: false }];
    for (const forced of [false, true]) {
      for (const { count: diceLeft } of model.rolls) {
        if (choices.some((choice) => choice.diceLeft === diceLeft && choice.forced === forced)) {
          lanes.push({ diceLeft, forced });
        }
      }
    }
    this.lanes = lanes;
    this.stride = 2 * lanes.length;
    const reach = lanes.map(() => 1);
    for (const { rows, lane } of choices.map((choice) => this.stepOf(choice))) {
      reach[lane] = Math.max(reach[lane]!, rows);
    }
    reach[BANK] = Math.max(...reach);
    this.reach = reach;
  }

  stepOf({ points, diceLeft, forced }: Choice): Step {
    return {
      rows: Math.min(points / this.model.unit, this.maxRows),
      lane: this.lanes.findIndex((lane) => lane.diceLeft === diceLeft && lane.forced === forced),
    };
  }

  /** The offsets of the choices that could be the best. */
  private contenders(choices: readonly Choice[], { banking, rising, flat }: Knowledge): number[] {
    const steps = choices
      .map((choice) => this.stepOf(choice))
      .map(({ rows, lane }) => ({ rows: flat ? 0 : rows, lane: lane <= banking ? BANK : lane }));
    const beats = (a: Step, b: Step): boolean =>
      a.lane === b.lane
        ? rising && a.rows > b.rows
        : rising && b.lane === BANK && a.rows >= b.rows && !this.lanes[a.lane]!.forced;
    const offsets = steps
      .filter((step) => !steps.some((rival) => beats(rival, step)))
      .map(({ rows, lane }) => rows * this.stride + 2 * lane);
    return [...new Set(offsets)];
  }

  tableOf({ win, wipe, groups }: RollModel, knowledge: Knowledge): RollTable {
    const merged = new Map<string, { chance: number; offsets: number[] }>();
    for (const { chance, choices } of groups) {
      const offsets = this.contenders(choices, knowledge);
      const key = offsets.join();
      merged.set(key, { chance: chance + (merged.get(key)?.chance ?? 0), offsets });
    }
    const sole = [...merged.values()].filter(({ offsets }) => offsets.length === 1);
    const open = [...merged.values()].filter(({ offsets }) => offsets.length > 1);
    let end = 0;
    return {
      win,
      wipe,
      soleChances: Float64Array.from(sole, ({ chance }) => chance),
      soleOffsets: Int32Array.from(sole, ({ offsets }) => offsets[0]!),
      chances: Float64Array.from(open, ({ chance }) => chance),
      ends: Int32Array.from(open, ({ offsets }) => (end += offsets.length)),
      offsets: Int32Array.from(open.flatMap(({ offsets }) => offsets)),
    };
  }
}
