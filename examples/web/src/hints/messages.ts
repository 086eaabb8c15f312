// What passes between the page and the worker.
import type { GameRecord, Move, Rules } from 'bank-or-bust';

/** The move to make, and after a keep the one to follow it, since one press here plays both. */
export type Advice = readonly [Move, Move?];

/** What the worker makes of a game so far. */
export interface Outlook {
  /** `null` once the game is over. */
  readonly advice: Advice | null;
  /**
   * The first seat's chance of winning at the start of each turn, and last of all now. It is `null`
   * until there is a solution, and empty while that does not cover the scores, as after a
   * scorekeeper has typed 75 in 10,000.
   */
  readonly course: readonly number[] | null;
}

export type Solving =
  | { readonly type: 'progress'; readonly fraction: number }
  | { readonly type: 'solved' }
  /** `option` is the house rule that the solver cannot treat, if that was the cause. */
  | { readonly type: 'failed'; readonly message: string; readonly option?: string };

export type ToWorker =
  | { readonly type: 'solve'; readonly rules: Rules }
  | { readonly type: 'ask'; readonly id: number; readonly record: GameRecord };

export type FromWorker =
  Solving | { readonly type: 'answer'; readonly id: number; readonly outlook: Outlook };
