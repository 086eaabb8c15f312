import type { GameErrorCode, Refusal } from './game-error.js';

/** A number that is not among those allowed. */
interface OutOfRange<Reason extends string> {
  readonly reason: Reason;
  readonly min: number;
  readonly max: number;
  /** What was given, quoted. */
  readonly found: string;
}

/** The refusals that a player can meet, each with all that its sentence needs. */
export interface RefusalDetails {
  invalid_action:
    | (OutOfRange<'enteredPoints'> & { readonly key: 'points' })
    | { readonly reason: 'afterTurn' }
    | { readonly reason: 'noSuchTurn'; readonly count: number };
  invalid_dice:
    | { readonly reason: 'tooLong'; readonly max: number }
    | { readonly reason: 'noDice'; readonly text: string }
    | { readonly reason: 'notADie'; readonly text: string; readonly symbol: string };
  stale_action: { readonly revision: number };
  game_over: object;
  not_your_turn: { readonly current: number; readonly name: string };
  not_in_this_game: { readonly reason: 'keep' | 'bank' | 'pickUp' | 'wipe' };
  turn_started: object;
  must_keep: object;
  must_roll: { readonly reason: 'keep' | 'bank' | 'double' | 'hotDice' | 'houseRule' | 'reroll' };
  wrong_dice_count: { readonly min: number; readonly max: number; readonly count: number };
  no_offer: object;
  not_rolled: { readonly roll: readonly number[] };
  not_scoring: { readonly dice: readonly number[]; readonly dead: readonly number[] };
  must_keep_all: { readonly count: number };
  below_opening_score: { readonly needed: number; readonly points: number };
  below_minimum: { readonly needed: number; readonly points: number };
  house_rule: { readonly name: string };
  invalid_setup:
    | OutOfRange<'playerCount' | 'seat' | 'score'>
    | { readonly reason: 'longText'; readonly key: 'name' | 'id' | 'team'; readonly max: number }
    | { readonly reason: 'idTaken'; readonly id: string }
    | {
        readonly reason: 'teamScore';
        readonly team: string;
        readonly shared: number;
        readonly score: number;
      }
    | { readonly reason: 'tooLate' | 'alreadyLeft' | 'notLeft' | 'out' | 'ownTurn' };
  amend_conflict: { readonly turns: readonly number[]; readonly actions: readonly number[] };
}

/** These codes also serve for mistakes in a program, which have an English message and no `reason`. */
type Shared = 'invalid_action' | 'invalid_dice' | 'invalid_setup';

type DetailsOfCode<Code> = Code extends keyof RefusalDetails
  ? RefusalDetails[Code] | (Code extends Shared ? { readonly reason?: undefined } : never)
  : unknown;

/** A {@link Refusal} as the library makes them: its `code` narrows the type of its `details`. */
export type KnownRefusal = {
  [Code in GameErrorCode]: Refusal & {
    /** The kind of error, for programs. */
    readonly code: Code;
    /** The message's facts as data. */
    readonly details: DetailsOfCode<Code>;
  };
}[GameErrorCode];
