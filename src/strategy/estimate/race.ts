// How many turns a column needs to reach the target, playing by itself.
import { sum } from '../../base/values.js';
import { exactTarget } from '../../rulings/exact-target.js';
import { canWipe } from '../../house-rules/can-wipe.js';
import { remembered } from '../remembered.js';
import { afterTurn } from '../table/position.js';
import type { Place } from '../turn/graph.js';
import { TurnPlan } from '../turn/plan.js';
import { MAX_ROWS, RARE, tableWith, type TurnStatistics } from './turn-statistics.js';

/** A distance is the steps that a column is short of the target. */
export interface Race {
  /** By distance, under the play that needs the fewest turns on average. */
  readonly meanTurns: Float64Array;
  /** By 0, 1, … `RACE_TURNS` turns and distance: the chance of being there by then, if that is the aim. */
  readonly doneAfter: readonly Float64Array[];
}

export const RACE_TURNS = 120;
/** Stands in for the endless wait at a distance from which an exact target cannot be hit. */
const ENDLESS = 10_000;
/** The table reaches this much beyond the start, where a handicap or a penalty can put a column. */
export const RACE_MARGIN = 1.1;
const PLANNED_DEADLINES = 24;
/** From this chance on, a column has no need to hurry. */
const SURE_ENOUGH = 0.999;

/** The distances that a turn can leave, and their chances. */
interface Spread {
  readonly to: Int32Array;
  readonly chances: Float64Array;
}

function meanOver({ to, chances }: Spread, values: Float64Array): number {
  let mean = 0;
  for (let at = 0; at < to.length; at++) mean += chances[at]! * values[to[at]!]!;
  return mean;
}

/** Ends so rare that they make no difference are left out. */
function spreadOf(ends: [Place, number][], after: (end: Place) => number): Spread {
  const likely = ends.filter(([, chance]) => chance > 100 * RARE);
  const all = sum(likely.map(([, chance]) => chance));
  const byDistance = new Map<number, number>();
  for (const [end, chance] of likely) {
    const to = after(end);
    byDistance.set(to, chance / all + (byDistance.get(to) ?? 0));
  }
  return {
    to: Int32Array.from(byDistance.keys()),
    chances: Float64Array.from(byDistance.values()),
  };
}

export function raceOf(statistics: TurnStatistics, target: number): Race {
  const { graph, mean, longTurn, chanceToMake } = statistics;
  const { model, step } = graph;
  // Rounded points say nothing true of which distances from an exact target are good ones.
  const rules = step > model.unit ? model.table.rules : model.rules;
  const isExact = exactTarget(rules) < Infinity;
  const farthest = Math.ceil(
    Math.min((RACE_MARGIN * target) / step, MAX_ROWS, (mean * RACE_TURNS) / 2 / step),
  );
  const start = graph.placeAt(model.start, 0);

  const distances = Array.from({ length: farthest + 1 }, (_, from) => {
    const table = { ...tableWith(model, { score: target - from * step, opened: true }), rules };
    const known = new Map<Place, number>();
    const after = (end: Place): number =>
      remembered(known, end, () => {
        const { players, winners } = afterTurn(table, end);
        const distance = winners.includes(0) ? 0 : Math.ceil((target - players[0]!.score) / step);
        return Math.min(Math.max(distance, 0), farthest);
      });
    // Only a plan that sees the target can go all out for it.
    const horizon = from * step <= 2 * longTurn ? from * step : longTurn;
    const plan = (worths: Float64Array, sign: number): TurnPlan =>
      new TurnPlan(graph, {
        ofEnd: (end) => sign * worths[after(end)]!,
        most: Math.max(sign, 0),
        horizon,
      });
    return { after, plan };
  });

  // Far from the target, a turn is best played for points, unless a wipe may cost the column.
  const isPlanned = (from: number): boolean =>
    rules.game !== 'tenThousand' ||
    (isExact && from * step <= longTurn) ||
    (canWipe(rules) && from % 16 === 1);
  let ends = statistics.ends.map(({ end, chance }): [Place, number] => [end, chance]);

  const meanTurns = Float64Array.from({ length: farthest + 1 }, (_, from) => (from * step) / mean);
  const steady: Spread[] = [];
  // A bust leads back to the same distance and a wipe to the start, so each needs a guess to refine.
  for (let sweep = 0; sweep < (canWipe(rules) ? 3 : isExact ? 2 : 1); sweep++) {
    for (let from = 1; from <= farthest; from++) {
      const { after, plan } = distances[from]!;
      if (sweep === 0) meanTurns[from] = Math.max(meanTurns[from - 1]! + step / mean, 1);
      if (isPlanned(from)) ends = [...plan(meanTurns, -1).endsFrom(start, RARE)];
      const spread = (steady[from] = spreadOf(ends, after));
      const stays = spread.chances[spread.to.indexOf(from)] ?? 0;
      meanTurns[from] = 0;
      meanTurns[from] = Math.min(
        (1 + meanOver(spread, meanTurns)) / Math.max(1 - stays, 0),
        ENDLESS,
      );
    }
  }

  // A column that is short of turns takes more risk. Where that is cheap, each deadline gets its
  // own plan. Otherwise a turn is the better of the steady one and going all out.
  const made = meanTurns.map((_, rows) => (isExact ? 0 : chanceToMake(rows * step)));
  const doneAfter = [meanTurns.map((_, from) => Number(from === 0))];
  const wipes = canWipe(rules);
  for (let turn = 1; turn <= RACE_TURNS; turn++) {
    const before = doneAfter[turn - 1]!;
    doneAfter[turn] = before.map((done, from) => {
      if (done > 1 - RARE) return done;
      if (rules.game === 'pig' && turn <= PLANNED_DEADLINES && done < SURE_ENOUGH)
        return distances[from]!.plan(before, 1).worth(start);
      const allOut = made[from]! + (wipes ? 0 : (1 - made[from]!) * done);
      return Math.min(Math.max(done, allOut, meanOver(steady[from]!, before)), 1);
    });
  }
  return { meanTurns, doneAfter };
}
