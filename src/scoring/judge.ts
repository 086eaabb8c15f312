// What a roll does, in each game. The reducers, the scoring functions and the odds all ask here.
import { refusal, type Refusal } from '../base/game-error.js';
import { chartOf } from '../chart/cache.js';
import { FACES, type Face } from '../dice/faces.js';
import { countOf, type Hand } from '../dice/hand.js';
import type { HogRules, PigRules, Rules, TenThousandRules } from '../rules/types.js';

/** A bust, or a bust that also empties the column. */
export type Bust = 'bust' | 'wipe';

export const isDouble = (dice: ArrayLike<Face>): boolean =>
  dice.length === 2 && dice[0] === dice[1];

/** The dice's sum, or a bust if one shows the bad face. */
export function judgeHog(dice: ArrayLike<Face>, { badFace }: HogRules | PigRules): number | 'bust' {
  let total = 0;
  for (let index = 0; index < dice.length; index++) {
    if (dice[index] === badFace) return 'bust';
    total += dice[index]!;
  }
  return total;
}

export function judgePig(dice: ArrayLike<Face>, rules: PigRules): number | Bust {
  const total = judgeHog(dice, rules);
  if (!isDouble(dice)) return total;
  return total === 'bust' ? rules.doubleBadFace : total * rules.doublesMultiplier;
}

export function judgeTenThousand(
  roll: Hand,
  rules: TenThousandRules,
  isFirstRoll: boolean,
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
  return chartOf(rules).keepsIn(roll).length > 0 ? 'keep' : 'bust';
}

/** Whether any roll under these rules empties a column. */
export function canWipe(rules: Rules): boolean {
  if (rules.game === 'pig') return rules.dice === 2 && rules.doubleBadFace === 'wipe';
  return rules.game === 'tenThousand' && rules.dice >= 4 && rules.fourTwos === 'wipe';
}

/** The dice that a turn opens with; in Hog, the most. */
export const fullSet = (rules: Rules): number =>
  rules.game === 'hog' ? rules.maxDice : rules.dice;

export function refuseDiceCount(count: number, min: number, max: number): Refusal | null {
  if (count >= min && count <= max) return null;
  const allowed = `${min < max ? `${min} to ` : ''}${max} ${max === 1 ? 'die' : 'dice'}`;
  return refusal('wrong_dice_count', `This roll takes ${allowed}, not ${count}.`, {
    min,
    max,
    count,
  });
}

/** Refuses a number of dice that the game never rolls. */
export const refuseRollSize = (count: number, rules: Rules): Refusal | null =>
  refuseDiceCount(count, rules.game === 'pig' ? rules.dice : 1, fullSet(rules));
