import type { Face } from '../dice/faces.js';
import type { Rules } from '../rules/types.js';
import type { EndReason, GameEvent } from './events.js';

/** One seat. Partners show the same `score`, `opened` and `scorelessTurns`: their column's. */
export interface Player {
  /** Any text; names may repeat. */
  readonly name: string;
  /** The app's own id, unique at the table. */
  readonly id: string | null;
  /** Players of the same team are partners. */
  readonly team: string | null;
  /** The banked total. */
  readonly score: number;
  /** Whether the column has met the opening score. A wipe or a penalty does not undo it. */
  readonly opened: boolean;
  /** The turns in a row that banked nothing. */
  readonly scorelessTurns: number;
  /** `false` once the player has left. */
  readonly active: boolean;
}

/** The turn under way. In a finished game it is empty, with no dice left. */
export interface Turn {
  /** The turn total, not yet banked. */
  readonly points: number;
  /** What the next roll takes; in Hog, at most. */
  readonly diceLeft: number;
  /** The roll that waits for its keep, in the order that it was given. */
  readonly roll: readonly Face[] | null;
  /** The keeps since the last full set was rolled (picked-up ones too), to draw the tray. */
  readonly kept: readonly (readonly Face[])[];
}

/** What the current player may pick up. */
export interface Offer {
  /** The turn total to go on from. */
  readonly points: number;
  /** The dice to roll. */
  readonly diceLeft: number;
}

/** A game at one moment: plain JSON, of a size that does not grow with play. Never edit one. */
export interface GameState<R extends Rules = Rules> {
  /** The version of this format. */
  readonly version: 1;
  /** The actions applied so far. */
  readonly revision: number;
  /** The complete rules. */
  readonly rules: R;
  /** The seats. Their numbers never change. */
  readonly players: readonly Player[];
  /** The seat to act. */
  readonly current: number;
  /** The round, from 1. */
  readonly round: number;
  /** `'keep'` while a 10,000 roll waits for its keep. */
  readonly phase: 'roll' | 'keep' | 'over';
  /** The turn under way. */
  readonly turn: Turn;
  /** What the current player may pick up. */
  readonly offer: Offer | null;
  /** Once the target is reached: the seats still to play, `current` first. */
  readonly finalTurns: readonly number[] | null;
  /** The winning seats, ascending; empty until the game is over. */
  readonly winners: readonly number[];
  /** Why the game ended. */
  readonly endReason: EndReason | null;
  /** What the last action did. */
  readonly events: readonly GameEvent[];
  /** Whatever else the rules need. It is stored with the rest, and is not for apps to read. */
  readonly internal: unknown;
}

/**
 * How far the turn has come: nothing done, dice picked up but not yet rolled, or rolled.
 * `'forced'` is rolled, with a double or hot dice that the rules say must be rolled again.
 */
export type Stage = 'fresh' | 'pickedUp' | 'rolled' | 'forced';

export interface Internal {
  /** The seat that started the game, where each round begins. */
  readonly first: number;
  readonly stage: Stage;
  /** For each seat, the revision since which its column has stood at its score. */
  readonly since: readonly number[];
  /** The tray that goes with the offer. */
  readonly offerKept: Turn['kept'];
}

export const internalOf = (state: GameState): Internal => state.internal as Internal;

export const currentPlayer = (state: GameState): Player => state.players[state.current]!;
