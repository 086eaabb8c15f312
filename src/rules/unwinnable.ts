import { ascending } from '../base/values.js';
import { chartOf } from '../chart/cache.js';
import type { Keep } from '../chart/types.js';
import { countOf, handsUpTo } from '../dice/hand.js';
import type { Rules, TenThousandRules } from './types.js';

/** Options that are each valid but cannot stand together. */
interface Clash {
  readonly code: 'unwinnable' | 'conflict';
  /** The options concerned, the likeliest culprit first. */
  readonly keys: readonly string[];
  readonly message: string;
}

const unwinnable = (message: string, ...keys: string[]): Clash[] => [
  { code: 'unwinnable', keys, message },
];

/** Whether some of the values, each used any number of times, add up to the target. */
function canAddUp(values: number[], target: number): boolean {
  // Whatever adds up to a sum also adds up to that sum plus the smallest value, so it is enough to
  // know the least sum for each remainder by that value.
  const smallest = values.sort(ascending)[0]!;
  const least = new Float64Array(smallest).fill(Infinity);
  least[0] = 0;
  for (const value of values) {
    if (least[value % smallest]! <= value) continue;
    for (const start of least) {
      for (let total = start + value; total <= target; total += value) {
        if (total >= least[total % smallest]!) break;
        least[total % smallest] = total;
      }
    }
  }
  return least[target % smallest]! <= target;
}

/** The turn totals that can come up short of hot dice, and whether hot dice can. */
function turnTotals(keeps: readonly Keep[], fullSet: number): { cold: number[]; hot: boolean } {
  const byDiceKept = [[0]];
  const totalsWith = (kept: number): number[] =>
    keeps.flatMap(({ dice, points }) =>
      (byDiceKept[kept - dice.length] ?? []).map((total) => total + points),
    );
  for (let kept = 1; kept < fullSet; kept++) byDiceKept.push([...new Set(totalsWith(kept))]);
  const hot = keeps.some(({ dice }) => byDiceKept[fullSet - dice.length]!.length > 0);
  return { cold: byDiceKept.slice(1).flat(), hot };
}

function checkChart(rules: TenThousandRules): Clash[] {
  const { dice, target, openingScore, minimumBank } = rules;
  const exactTarget = rules.overshoot === 'allowed' ? null : target;
  // Singles alone reach any total, so most rules are settled without working out their chart.
  const hasSingles = Object.values(rules.scoring.singles).some((points) => points > 0);
  if (hasSingles && dice > 1 && exactTarget === null) return [];

  const { keepOf } = chartOf(rules);
  const keeps = handsUpTo(dice)
    .filter((hand) => rules.fourTwos === 'score' || countOf(hand, 2) < 4)
    .flatMap((hand) => keepOf(hand) ?? []);
  if (keeps.length === 0) {
    return unwinnable(
      `No line of the chart can be scored with a set of ${dice}.`,
      'scoring',
      'dice',
    );
  }
  if (
    exactTarget &&
    !canAddUp(
      keeps.map((keep) => keep.points),
      exactTarget,
    )
  ) {
    const message = `The chart’s points cannot add up to exactly ${exactTarget}.`;
    return unwinnable(message, 'target', 'overshoot', 'scoring');
  }

  const { cold, hot } = turnTotals(keeps, dice);
  if (hot) {
    // Hot dice carry a turn to any total, and an exact target may always be banked.
    if (cold.length > 0 || exactTarget || !rules.mustRollHotDice) return [];
    const message = 'Nothing can be banked: every keep makes hot dice, which must be rolled.';
    return unwinnable(message, 'mustRollHotDice', 'scoring', 'dice');
  }
  const needed = Math.min(Math.max(openingScore, minimumBank), exactTarget ?? Infinity);
  const most = Math.max(0, ...cold.filter((total) => total <= (exactTarget ?? Infinity)));
  if (most >= needed) return [];
  const message = `Nothing can be banked: a turn makes at most ${most}, but needs ${needed}.`;
  return unwinnable(message, openingScore > most ? 'openingScore' : 'minimumBank', 'scoring');
}

/** A wrong value is `undefined` here, so the chart is checked only if all values are sound. */
export function findUnwinnable(rules: Rules, isSound: boolean): Clash[] {
  const clashes =
    rules.target === null && rules.rounds === null
      ? unwinnable('The game never ends: set a target or rounds.', 'target', 'rounds')
      : [];
  if (rules.game !== 'tenThousand') return clashes;
  if (rules.target === null && ['void', 'toLowest'].includes(rules.overshoot)) {
    const message = `overshoot "${rules.overshoot}" needs a target to hit exactly.`;
    clashes.push({ code: 'conflict', keys: ['overshoot', 'target'], message });
  }
  return isSound ? [...clashes, ...checkChart(rules)] : clashes;
}
