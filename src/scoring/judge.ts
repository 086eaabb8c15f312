// What a roll does, in each game. The reducers, the scoring functions and the odds all ask here.
import type { KnownRefusal } from '../base/refusal-details.js';
import { NONE, sum } from '../base/values.js';
import { chartBeside } from '../chart/cache.js';
import { FACES, type Face } from '../dice/faces.js';
import { countOf, type Hand } from '../dice/hand.js';
import { uses } from '../house-rules/remember.js';
import { refusal } from '../locales/refusal.js';
import type { HogRules, PigRules, Rules, TenThousandRules } from '../rules/types.js';

/** A bust, or a bust that also empties the column. */
export type Bust = 'bust' | 'wipe';

export const isDouble = (dice: ArrayLike<Face>): boolean =>
  dice.length === 2 && dice[0] === dice[1];

/** The dice's sum, or a bust if one shows the bad face. */
export function judgeHog(dice: ArrayLike<Face>, { badFace }: HogRules): number | 'bust' {
  let total = 0;
  for (let index = 0; index < dice.length; index++) {
    if (dice[index] === badFace) return 'bust';
    total += dice[index]!;
  }
  return total;
}

export const safePigPoints = (dice: readonly Face[], rules: PigRules): number =>
  sum(dice) * (isDouble(dice) ? rules.doublesMultiplier : 1);

function losesPigTurn(dice: readonly Face[], { bustOn, badFace }: PigRules): boolean {
  if (dice.length === 1 || !bustOn || bustOn === 'badFace') return dice.includes(badFace);
  return bustOn === 'seven' ? sum(dice) === 7 : isDouble(dice);
}

export function judgePig(dice: readonly Face[], rules: PigRules): number | Bust {
  if (isDouble(dice) && dice[0] === rules.badFace) return rules.doubleBadFace;
  return losesPigTurn(dice, rules) ? 'bust' : safePigPoints(dice, rules);
}

export function judgeTenThousand(
  roll: Hand,
  rules: TenThousandRules,
  isFirstRoll: boolean,
  kept: readonly (readonly Face[])[] = NONE,
): 'win' | 'keep' | Bust {
  const { instantWin, fourTwos } = rules;
  if (
    instantWin &&
    (isFirstRoll || instantWin.when === 'anyRoll') &&
    FACES.some((face) => countOf(roll, face) >= instantWin.ofAKind)
  ) {
    return 'win';
  }
  if (fourTwos !== 'score' && countOf(roll, 2) >= 4) return fourTwos;
  return chartBeside(rules, kept).keepsIn(roll).length > 0 ? 'keep' : 'bust';
}

/** Whether any roll under these rules empties a column. */
export function canWipe(rules: Rules): boolean {
  if (uses(rules, 'wipe')) return true;
  if (rules.game === 'pig') return rules.dice === 2 && rules.doubleBadFace === 'wipe';
  return rules.game === 'tenThousand' && rules.dice >= 4 && rules.fourTwos === 'wipe';
}

/** The dice that a turn opens with; in Hog, the most. */
export const fullSet = (rules: Rules): number =>
  rules.game === 'hog' ? rules.maxDice : rules.dice;

export const refuseDiceCount = (count: number, min: number, max: number): KnownRefusal | null =>
  count >= min && count <= max ? null : refusal('wrong_dice_count', { min, max, count });

/** Refuses a number of dice that the game never rolls. */
export const refuseRollSize = (count: number, rules: Rules): KnownRefusal | null =>
  refuseDiceCount(count, rules.game === 'pig' ? rules.dice : 1, fullSet(rules));
