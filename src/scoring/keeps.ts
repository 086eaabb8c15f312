import { GameError, throwIfRefused } from '../base/game-error.js';
import { chartOf } from '../chart/cache.js';
import type { Chart } from '../chart/chart.js';
import type { Keep } from '../chart/types.js';
import { readDice } from '../dice/faces.js';
import { handOf, slotOfDice } from '../dice/hand.js';
import { defineRules } from '../rules/define-rules.js';
import type { RulesInput } from '../rules/input-types.js';
import type { Rules } from '../rules/types.js';
import { refuseRollSize } from './judge.js';
import { scoreTableOf } from './score-table.js';

function chartFor(rules: Rules): Chart {
  if (rules.game === 'tenThousand') return chartOf(rules);
  throw new GameError('not_in_this_game', 'Dice are kept only in 10,000. Use scoreRoll here.');
}

/**
 * The chart's value of exactly these dice; `null` if one of them does not score, or for no dice.
 *
 * @example
 * ```js
 * import { scoreKeep } from 'bank-or-bust';
 *
 * scoreKeep([1, 5], 'tenThousand'); // => 150
 * scoreKeep([1, 2], 'tenThousand'); // => null
 * ```
 * @throws {@link GameError} `invalid_dice`, `not_in_this_game` in Pig and Hog, or `wrong_dice_count`.
 */
export function scoreKeep(
  dice: readonly number[],
  rules: RulesInput = 'tenThousand',
): number | null {
  const defined = defineRules(rules);
  const faces = readDice(dice);
  const chart = chartFor(defined);
  if (faces.length === 0) return null;
  throwIfRefused(refuseRollSize(faces.length, defined));
  return chart.keepOf(handOf(faces))?.points ?? null;
}

function findKeeps(dice: unknown, rules: Rules): readonly Keep[] {
  const faces = readDice(dice);
  const chart = chartFor(rules);
  throwIfRefused(refuseRollSize(faces.length, rules));
  return chart.keepsIn(handOf(faces));
}

/**
 * Each distinct keep that the chart allows in a roll, the best first. The list is frozen.
 *
 * @example
 * ```js
 * import { listKeeps } from 'bank-or-bust';
 *
 * listKeeps([5, 2, 1], 'tenThousand').map((keep) => keep.dice); // => [[1, 5], [1], [5]]
 * ```
 * @throws {@link GameError} `invalid_dice`, `not_in_this_game` in Pig and Hog, or `wrong_dice_count`.
 */
export function listKeeps(
  dice: readonly number[],
  rules: RulesInput = 'tenThousand',
): readonly Keep[] {
  const table = scoreTableOf(rules);
  return (table.keeps[slotOfDice(dice)] ??= findKeeps(dice, table.rules));
}
