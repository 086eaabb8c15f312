import { GameError, type Refusal, refusal } from '../base/game-error.js';
import { isRecord } from '../base/values.js';
import type { Rules } from '../rules/types.js';

/** Options that only change the wording of a sheet. */
const WORDING = ['name', 'tally'];

/** Whatever the order of keys, which a database may change. */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => isSame(item, b[index]));
  }
  if (!isRecord(a) || !isRecord(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isSame(a[key], b[key]));
}

/** Refuses a game whose rules play differently from those that were solved. */
export function refuseOtherRules(solved: Rules, played: Rules): Refusal | null {
  if (solved === played) return null;
  const options = ['game', ...Object.keys(solved)] as (keyof Rules)[];
  const option = options.find((key) => !WORDING.includes(key) && !isSame(solved[key], played[key]));
  if (option === undefined) return null;
  const message = `This game is played by other rules than those that were solved: ${option} differs.`;
  return refusal('unsupported_rules', message, { option });
}

export const noMoveLeft = (): GameError => new GameError('game_over', 'The game is over.');
