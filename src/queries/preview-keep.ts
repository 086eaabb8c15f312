import type { Refusal } from '../base/game-error.js';
import type { ScoreLine } from '../chart/types.js';
import type { TenThousandRules } from '../rules/types.js';
import type { KeptEvent } from '../state/events.js';
import { refuseBank } from '../game/legality.js';
import { tryReduce, type Refused } from '../game/reduce.js';
import type { GameState } from '../state/state.js';

/** What a legal keep would do. */
export interface KeepPreview {
  /** The keep is legal. */
  readonly ok: true;
  /** What the dice are worth. */
  readonly points: number;
  /** How they split into lines. */
  readonly lines: readonly ScoreLine[];
  /** The turn total with them. */
  readonly turnPoints: number;
  /** What the next roll would take. */
  readonly diceLeft: number;
  /** Whether they are the last dice, so that the full set comes back. */
  readonly hotDice: boolean;
  /** Whether they pass an exact target, which ends the turn unbanked. */
  readonly overshoots: boolean;
  /** Why a bank after this keep would be refused; `null` if not, or if the keep overshoots. */
  readonly bankError: Refusal | null;
}

/**
 * What keeping these dice would do, for a screen on which dice are being selected.
 *
 * @example
 * ```js
 * import { createGame, previewKeep, reduce } from 'bank-or-bust';
 *
 * const game = reduce(createGame('farkle', { players: 2 }), { type: 'roll', dice: [1, 5, 2, 3, 3, 6] });
 * previewKeep(game, [1, 5]).bankError.code; // => 'below_opening_score'
 * previewKeep(game, [1, 2]).error.code; // => 'not_scoring'
 * ```
 */
export function previewKeep(state: GameState, dice: readonly number[]): KeepPreview | Refused {
  const result = tryReduce(state, { type: 'keep', dice });
  if (!result.ok) return result;
  const { events } = result.state;
  const { points, lines } = events[0] as KeptEvent;
  const overshoots = events.some((event) => event.type === 'overshot');
  const unkept = state.turn.diceLeft - dice.length;
  return {
    ok: true,
    points,
    lines,
    turnPoints: state.turn.points + points,
    diceLeft: unkept || (state.rules as TenThousandRules).dice,
    hotDice: unkept === 0,
    overshoots,
    bankError: overshoots ? null : refuseBank(result.state),
  };
}
