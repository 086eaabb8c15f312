import type { Face } from '../../dice/faces.js';
import type { HogRules } from '../../rules/types.js';
import { judgeHog } from '../../scoring/judge.js';
import { turnOf, type Draft } from '../../state/draft.js';
import type { Outcome } from './outcome.js';

/** One throw is the whole turn. */
export function rollHog(game: Draft, rules: HogRules, dice: readonly Face[]): Outcome {
  const points = judgeHog(dice, rules);
  if (points === 'bust') return points;
  game.turn = turnOf(points, rules.maxDice);
  return 'bank';
}
