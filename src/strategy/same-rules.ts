import { refusal, type Refusal } from '../base/game-error.js';
import { differenceInPlay } from '../rules/difference.js';
import type { Rules } from '../rules/types.js';

/** Refuses a game whose rules play differently from those that were solved. */
export function refuseOtherRules(solved: Rules, played: Rules): Refusal | null {
  const option = differenceInPlay(solved, played)?.[0];
  if (option === undefined) return null;
  const message = `This game is played by other rules than those that were solved: ${option} differs.`;
  return refusal('unsupported_rules', message, { option });
}
