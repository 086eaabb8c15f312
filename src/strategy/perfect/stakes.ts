import type { Choice } from '../turn-model.js';

/**
 * All that a turn needs to know of the game around it: the chance of winning after each way in which
 * it can end. A row is a number of further points, in units of the chart's greatest common divisor.
 */
export interface Stakes {
  /** After banking this row. */
  readonly bank: (row: number) => number;
  readonly bust: number;
  /** `null` where a wipe is no worse than a bust. */
  readonly wipe: number | null;
  /** The lowest row that may be banked. */
  readonly firstBank: number;
  /** The row that lands on an exact target, or `Infinity`. */
  readonly exact: number;
  /** From this row on, further points change nothing. */
  readonly flatFrom: number;
}

/**
 * What playing is worth beside a bust, as a straight line in the bust's own value. Measuring from the
 * bust keeps the digits of a turn that hardly ever scores.
 */
export interface Worth {
  /** The chance of winning, less that after a bust. */
  gain: number;
  /** The chance that the turn changes the game: how fast `gain` falls as the bust's value rises. */
  change: number;
}

/** Where banking was best in an earlier turn against the same column. */
export interface SureBanks {
  bust: number;
  wipe: number;
  /** By lane, the column from which banking was always best. */
  readonly from: number[];
}

/** The best play of one turn. `gain` and `change` are those of the latest `playTurn`. */
export interface TurnSolver extends Readonly<Worth> {
  /** The choices that it weighs in one row, or in Hog in all, for estimates of time. */
  readonly steps: number;
  /** Works out a whole turn, for a column that stands at `start`. */
  playTurn(stakes: Stakes, start: number, known?: SureBanks): void;
  /** Notes where the latest turn banked. */
  noteBanks(start: number, into: SureBanks): void;
  /** Works out what follows the present point of a turn. The answers hold until the next call. */
  lookAhead(stakes: Stakes): Outlook;
}

/** Chances of winning. */
export interface Outlook {
  readonly ofRolling: (count: number, isFirstRoll: boolean) => number;
  readonly ofChoice: (choice: Choice) => number;
}
