import { throwIfRefused } from '../base/game-error.js';
import { assertDice } from '../dice/faces.js';
import { SLOT_COUNT, slotOfDice } from '../dice/hand.js';
import { defineRules } from '../rules/define-rules.js';
import type { RulesInput } from '../rules/input-types.js';
import type { HogRules } from '../rules/types.js';
import { judgeHog, refuseRollSize } from './judge.js';
import { workOutScore, type RollScore } from './roll-score.js';
import { scoreTableOf } from './score-table.js';

/**
 * The best that a roll offers, in any of the five games. The order of the dice never matters.
 *
 * @example
 * ```js
 * import { scoreRoll } from 'bank-or-bust';
 *
 * scoreRoll([1, 1, 1, 5, 2, 3]).points; // => 1050
 * scoreRoll([2, 3, 4, 6]).bust; // => true
 * scoreRoll([6, 6], 'bigPig').points; // => 24
 * ```
 * @throws {@link GameError} `invalid_dice`, or `wrong_dice_count` for a count that the game never rolls.
 */
export function scoreRoll(dice: readonly number[], rules: RulesInput = 'tenThousand'): RollScore {
  const table = scoreTableOf(rules);
  const slot = slotOfDice(dice);
  // A throw of more than six dice in Hog has no slot either.
  if (slot === 0) return workOutScore(dice, table.rules);
  return (table.scores[slot] ??= workOutScore(dice, table.rules));
}

/** Gives the points of a roll, from an array or a typed array of dice. */
export type Scorer = (dice: ArrayLike<number>) => number;

function hogScorer(rules: HogRules): Scorer {
  return (dice) => {
    assertDice(dice);
    throwIfRefused(refuseRollSize(dice.length, rules));
    const points = judgeHog(dice, rules);
    return points === 'bust' ? rules.bustScore : points;
  };
}

/**
 * Makes `scoreRoll(dice, rules).points` for hot loops. Once it has seen a roll it scores it
 * without allocating. It takes typed arrays too, and still throws on bad dice.
 *
 * @example
 * ```js
 * import { createScorer } from 'bank-or-bust';
 *
 * const score = createScorer('farkle');
 * score(Uint8Array.of(1, 1, 1, 5, 2, 3)); // => 350
 * ```
 */
export function createScorer(rules: RulesInput = 'tenThousand'): Scorer {
  const defined = defineRules(rules);
  if (defined.game === 'hog') return hogScorer(defined);
  // Dice that throw are never entered, so they are checked every time.
  const points = new Int32Array(SLOT_COUNT).fill(-1);
  return (dice) => {
    const slot = slotOfDice(dice);
    const known = points[slot]!;
    return known >= 0 ? known : (points[slot] = workOutScore(dice, defined).points);
  };
}
