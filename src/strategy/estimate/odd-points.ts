// Short of an exact target, a column must make up just the points that it needs. If a chart has a
// line such as 666, some scores can do that only with rare rolls, and some not at all.
import { sum } from '../../base/values.js';
import { safeGroups, type TurnModel } from '../turn/model.js';

/** Farther from the target than this many units, there is time to mend any score. */
const MAX_UNITS = 20_000;
/** A keep that comes up every few turns costs no waiting. */
const USUAL_WAIT = 4;

/** Gives the turns spent waiting for rare keeps that add up to these points; `Infinity` if none do. */
export function waitsOf({ rules, rolls, unit }: TurnModel): (points: number) => number {
  const groups = safeGroups(rolls.at(-1)!);
  const values = new Set(rolls.flatMap(({ choices }) => choices.map(({ points }) => points)));
  const keeps = [...values].filter(Boolean).map((value) => {
    const offering = groups.filter(({ choices }) => choices.some(({ points }) => points === value));
    const chance = sum(offering.map((group) => group.chance)) || 6 ** -rolls.length;
    return { units: value / unit, wait: Math.max(1 / chance - USUAL_WAIT, 0) };
  });
  const waits = new Float64Array(Math.min(Math.floor(rules.target! / unit), MAX_UNITS) + 1);
  for (let needed = 1; needed < waits.length; needed++) {
    let least = Infinity;
    for (const { units, wait } of keeps) {
      if (units <= needed) least = Math.min(least, wait + waits[needed - units]!);
    }
    waits[needed] = least;
  }
  return (points) => (points % unit === 0 ? (waits[points / unit] ?? 0) : Infinity);
}
