// The most points that a turn can make on average, from any point in it.
import { GameError } from '../../base/game-error.js';
import { meanOfBest, neverBusts, safeGroups, type Choice, type TurnModel } from './model.js';

/** A value as a function of the total in hand: `slope` is the chance that the total is banked. */
interface Line {
  readonly slope: number;
  readonly intercept: number;
}

interface SafeRoll {
  readonly count: number;
  readonly groups: ReturnType<typeof safeGroups>;
}

/** The most turn totals that are worked out one by one: up to half a minute of work. */
const MAX_TOTALS = 2_000_000;
const SAME_SLOPE = 1e-12;

export function assertCanBust(model: TurnModel): void {
  if (!neverBusts(model)) return;
  const message =
    'This chart never busts: a player can roll on for ever without risk, so there is no best time to bank.';
  throw new GameError('unsupported_rules', message, { option: 'scoring' });
}

/** Each way to go on from a roll, as a line in the total held before it. */
function linesOf(choices: readonly Choice[], rolling: readonly Line[]): Line[] {
  return choices.flatMap(({ points, node }) => {
    const { slope, intercept } = rolling[node.diceLeft]!;
    const rollOn = { slope, intercept: intercept + slope * points };
    return node.stage === 'forced' ? [rollOn] : [rollOn, { slope: 1, intercept: points }];
  });
}

const highestInTheEnd = (lines: readonly Line[]): Line =>
  lines.reduce((best, line) => {
    const lead = line.slope - best.slope;
    const isHigher = Math.abs(lead) > SAME_SLOPE ? lead > 0 : line.intercept > best.intercept;
    return isHigher ? line : best;
  });

/**
 * Totals have no upper end, but from some total on the best play stays the same: take the least risk.
 * There each value is a straight line. This finds the lines, by count of dice, and that total.
 */
function findTail(rolls: readonly SafeRoll[]): { lines: Line[]; from: number } {
  const lines = new Array<Line>(rolls.at(-1)!.count + 1).fill({ slope: 0, intercept: 0 });
  for (let isSettled = false; !isSettled;) {
    isSettled = true;
    for (const { count, groups } of rolls) {
      let slope = 0;
      let intercept = 0;
      for (const { chance, choices } of groups) {
        const best = highestInTheEnd(linesOf(choices, lines));
        slope += chance * best.slope;
        intercept += chance * best.intercept;
      }
      const before = lines[count]!;
      isSettled &&=
        Math.abs(slope - before.slope) <= 1e-14 * slope &&
        Math.abs(intercept - before.intercept) <= 1e-14 * intercept;
      lines[count] = { slope, intercept };
    }
  }
  let from = 0;
  for (const { choices } of rolls.flatMap((roll) => roll.groups)) {
    const rivals = linesOf(choices, lines);
    const best = highestInTheEnd(rivals);
    for (const { slope, intercept } of rivals) {
      const lead = best.slope - slope;
      if (lead > SAME_SLOPE) from = Math.max(from, (intercept - best.intercept) / lead);
    }
  }
  return { lines, from };
}

/**
 * Gives the mean points that a turn banks if it rolls `count` dice with this total in hand, and then
 * plays on for the most. The target is far off, and a wipe is a bust.
 */
export function mostPoints(
  model: TurnModel,
  leastBank: number,
): (total: number, count: number) => number {
  assertCanBust(model);
  const { unit } = model;
  const rolls = model.rolls.map((roll) => ({ count: roll.count, groups: safeGroups(roll) }));
  const tail = findTail(rolls);
  const totals = Math.ceil(Math.max(tail.from, leastBank) / unit);
  if (totals > MAX_TOTALS) {
    const message = `The best turn depends on ${totals} different totals; at most ${MAX_TOTALS} can be worked out. Use points with a larger common divisor.`;
    throw new GameError('too_large', message, { max: MAX_TOTALS });
  }

  const belowTail = tail.lines.map(() => new Float64Array(totals));
  const ofRolling = (total: number, count: number): number =>
    total < totals * unit
      ? belowTail[count]![Math.floor(total / unit)]!
      : tail.lines[count]!.slope * total + tail.lines[count]!.intercept;
  const worths = new Float64Array(model.rolls.at(-1)!.choices.length * model.rolls.length);
  for (let row = totals - 1; row >= 0; row--) {
    for (const { count, choices, groups } of model.rolls) {
      choices.forEach(({ points, node }, at) => {
        const total = row * unit + points;
        const mayBank = node.stage !== 'forced' && total >= leastBank;
        worths[at] = node.outcome
          ? 0
          : Math.max(ofRolling(total, node.diceLeft), mayBank ? total : 0);
      });
      belowTail[count]![row] = meanOfBest(groups, worths);
    }
  }
  return ofRolling;
}
