import { throwIfRefused } from '../base/game-error.js';
import { ascending, deepFreeze, NONE } from '../base/values.js';
import { chartOf } from '../chart/cache.js';
import type { Keep, ScoreLine } from '../chart/types.js';
import { readDice, type Face } from '../dice/faces.js';
import { diceOf, handOf } from '../dice/hand.js';
import type { Rules, TenThousandRules } from '../rules/types.js';
import { isDouble, judgeHog, judgePig, judgeTenThousand, refuseRollSize } from './judge.js';

/** The best that a roll offers. It is frozen, and may be shared between calls. */
export interface RollScore {
  /** The points of the best keep. A bust has 0, or in Hog the `bustScore`. */
  readonly points: number;
  /** Whether the roll ends the turn and loses its total. */
  readonly bust: boolean;
  /** Whether the roll wins at once (as if on a turn's first roll) or empties the column. */
  readonly effect: 'win' | 'wipe' | null;
  /** Whether the best keep uses every die, in 10,000. */
  readonly hotDice: boolean;
  /** The dice of the best keep, ascending. */
  readonly scoringDice: readonly Face[];
  /** The other dice, ascending. */
  readonly otherDice: readonly Face[];
  /** How the scoring dice split into lines. */
  readonly lines: readonly ScoreLine[];
}

const NO_KEEP: Keep = { dice: NONE, points: 0, lines: NONE };

function rollScore(
  verdict: unknown,
  { dice, points, lines }: Keep,
  otherDice: readonly Face[],
  hotDice = false,
): RollScore {
  const bust = verdict === 'bust' || verdict === 'wipe';
  const effect = verdict === 'win' || verdict === 'wipe' ? verdict : null;
  return deepFreeze({ points, bust, effect, hotDice, scoringDice: dice, otherDice, lines });
}

function scoreByChart(dice: Face[], rules: TenThousandRules): RollScore {
  const roll = handOf(dice);
  const verdict = judgeTenThousand(roll, rules, true);
  if (verdict === 'bust' || verdict === 'wipe') return rollScore(verdict, NO_KEEP, dice);
  const best = chartOf(rules).keepsIn(roll)[0] ?? NO_KEEP;
  const others = diceOf(roll - handOf(best.dice));
  return rollScore(verdict, best, others, others.length === 0);
}

/** Checks a caller's dice and scores them, without looking in any table of earlier results. */
export function workOutScore(input: unknown, rules: Rules): RollScore {
  const dice = readDice(input);
  throwIfRefused(refuseRollSize(dice.length, rules));
  dice.sort(ascending);
  if (rules.game === 'tenThousand') return scoreByChart(dice, rules);
  const points = rules.game === 'pig' ? judgePig(dice, rules) : judgeHog(dice, rules);
  if (typeof points !== 'number') {
    const consolation = rules.game === 'hog' ? rules.bustScore : 0;
    return rollScore(points, { ...NO_KEEP, points: consolation }, dice);
  }
  const line = rules.game === 'pig' && isDouble(dice) ? 'double' : 'sum';
  return rollScore(points, { dice, points, lines: [{ line, dice, points }] }, NONE);
}
