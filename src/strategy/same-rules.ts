import { GameError, type Refusal } from '../base/game-error.js';
import { differenceInPlay } from '../rules/difference.js';
import type { Rules } from '../rules/types.js';

/** Refuses a game whose rules play differently from those that a strategy was made for. */
export function refuseOtherRules(own: Rules, played: Rules): Refusal | null {
  const option = differenceInPlay(own, played)?.[0];
  if (option === undefined) return null;
  const message = `This strategy was worked out for other rules than the game’s: ${option} differs.`;
  return new GameError('unsupported_rules', message, { option });
}
