import { ascending } from '../base/values.js';
import { chartOf } from '../chart/cache.js';
import type { Keep } from '../chart/types.js';
import { countOf, handsUpTo } from '../dice/hand.js';
import type { Rules, TenThousandRules } from './types.js';

/** Reports options that are each valid but cannot stand together, the likeliest culprit first. */
type Clash = (code: 'unwinnable' | 'conflict', message: string, ...keys: string[]) => void;

/** Whether some of the keeps, each used any number of times, add up to the target. */
function canAddUp(keeps: readonly Keep[], target: number): boolean {
  // Whatever adds up to a sum also adds up to that sum plus the smallest value, so it is enough to
  // know the least sum for each remainder by that value.
  const values = keeps.map((keep) => keep.points).sort(ascending);
  const smallest = values[0]!;
  const least = new Int32Array(smallest).fill(target + 1);
  least[0] = 0;
  for (const value of values) {
    if (least[value % smallest]! <= value) continue;
    for (const start of least) {
      for (let total = start + value; total < least[total % smallest]!; total += value) {
        least[total % smallest] = total;
      }
    }
  }
  return least[target % smallest]! <= target;
}

/** The turn totals that can come up, by how many dice are set aside; hot dice are the last. */
function turnTotals(keeps: readonly Keep[], fullSet: number): number[][] {
  const byDiceKept = [[0]];
  for (let kept = 1; kept <= fullSet; kept++) {
    const totals = keeps.flatMap(({ dice, points }) =>
      (byDiceKept[kept - dice.length] ?? []).map((total) => total + points),
    );
    byDiceKept.push([...new Set(totals)]);
  }
  return byDiceKept;
}

function checkChart(rules: TenThousandRules, clash: Clash): void {
  const { dice, target, openingScore, minimumBank } = rules;
  const isExact = target !== null && rules.overshoot !== 'allowed';
  const exactTarget = isExact ? target : Infinity;
  // Singles alone reach any total, so most rules are settled without working out their chart.
  const hasSingles = Object.values(rules.scoring.singles).some(Boolean);
  if (hasSingles && dice > 1 && !isExact) return;

  const keeps = handsUpTo(dice)
    .filter((hand) => rules.fourTwos === 'score' || countOf(hand, 2) < 4)
    .flatMap((hand) => chartOf(rules).keepOf(hand) ?? []);
  if (keeps.length === 0) {
    return clash(
      'unwinnable',
      `No line of the chart can be scored with a set of ${dice}.`,
      'scoring',
      'dice',
    );
  }
  if (isExact && !canAddUp(keeps, target)) {
    const message = `The chart’s points cannot add up to exactly ${target}.`;
    return clash('unwinnable', message, 'target', 'overshoot', 'scoring');
  }

  const totals = turnTotals(keeps, dice);
  const cold = totals.slice(1, dice).flat();
  if (totals[dice]!.length > 0) {
    // Hot dice carry a turn to any total, and an exact target may always be banked.
    if (cold.length > 0 || isExact || !rules.mustRollHotDice) return;
    const message = 'Nothing can be banked: every keep makes hot dice, which must be rolled.';
    return clash('unwinnable', message, 'mustRollHotDice', 'scoring', 'dice');
  }
  const needed = Math.min(Math.max(openingScore, minimumBank), exactTarget);
  const most = Math.max(0, ...cold.filter((total) => total <= exactTarget));
  if (most >= needed) return;
  const message = `Nothing can be banked: a turn makes at most ${most}, but needs ${needed}.`;
  return clash(
    'unwinnable',
    message,
    openingScore > most ? 'openingScore' : 'minimumBank',
    'scoring',
  );
}

/** A wrong value is `undefined` here, so the chart is checked only if all values are sound. */
export function findUnwinnable(rules: Rules, isSound: boolean, clash: Clash): void {
  if (rules.target === null && rules.rounds === null) {
    clash('unwinnable', 'The game never ends: set a target or rounds.', 'target', 'rounds');
  }
  if (rules.game !== 'tenThousand') return;
  if (rules.target === null && rules.overshoot && rules.overshoot !== 'allowed') {
    clash(
      'conflict',
      `overshoot "${rules.overshoot}" needs a target to hit exactly.`,
      'overshoot',
      'target',
    );
  }
  if (isSound) checkChart(rules, clash);
}
