import type { Rules } from '../rules/types.js';
import { currentPlayer, type GameState } from '../state/state.js';

/** The score that no column may pass; `Infinity` if the target may be passed. */
export const exactTarget = (rules: Rules): number =>
  rules.game === 'tenThousand' && rules.overshoot !== 'allowed' ? rules.target! : Infinity;

/** The turn total that lands on an exact target. More overshoots, and just this may always be banked. */
export const exactPointsNeeded = (state: GameState): number =>
  exactTarget(state.rules) - currentPlayer(state).score;
