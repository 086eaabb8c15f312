import type { Rules } from '../rules/types.js';
import { exactTarget } from './exact-target.js';

/** What is still asked of a column's first bank. */
export const openingScoreFor = (rules: Rules, opened: boolean): number =>
  opened || rules.game === 'hog' ? 0 : (rules.openingScore ?? 0);

/** The smallest turn total that the options let a column bank. Landing on an exact target always will do. */
export function leastBank(rules: Rules, column: { score: number; opened: boolean }): number {
  const minimum = rules.game === 'hog' ? 0 : (rules.minimumBank ?? 0);
  const asked = Math.max(openingScoreFor(rules, column.opened), minimum);
  return Math.min(asked, exactTarget(rules) - column.score);
}
