import type { Face } from '../../dice/faces.js';
import type { PigRules } from '../../rules/types.js';
import { isDouble, judgePig } from '../../scoring/judge.js';
import { setStage, turnOf, type Draft } from '../../state/draft.js';
import type { Outcome } from './outcome.js';

export function rollPig(game: Draft, rules: PigRules, dice: readonly Face[]): Outcome | null {
  const points = judgePig(dice, rules);
  if (typeof points !== 'number') return points;
  game.turn = turnOf(game.turn.points + points, rules.dice, game.turn.kept);
  setStage(game, rules.mustRollAfterDouble && isDouble(dice) ? 'forced' : 'rolled');
  return null;
}
