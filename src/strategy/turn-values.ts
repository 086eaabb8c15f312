// The most points that a turn can make on average, from any point in it.
import { GameError } from '../base/game-error.js';
import type { PigRules, TenThousandRules } from '../rules/types.js';
import {
  neverBusts,
  turnModelOf,
  type Choice,
  type RollModel,
  type TurnModel,
} from './turn-model.js';

/** Mean points banked by the end of the turn under the best play, the total in hand included. */
export interface TurnValues {
  /** Of a whole turn. */
  readonly meanPoints: number;
  /** Of rolling `count` dice with this total in hand. */
  readonly ofRolling: (total: number, count: number) => number;
  /** Of making this choice with this total in hand before it, and then rolling or banking. */
  readonly ofChoice: (total: number, choice: Choice) => number;
}

/** A value as a function of the total in hand: `slope` is the chance that the total is banked. */
interface Line {
  readonly slope: number;
  readonly intercept: number;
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
  return choices.flatMap(({ points, diceLeft, forced }) => {
    const { slope, intercept } = rolling[diceLeft]!;
    const rollOn = { slope, intercept: intercept + slope * points };
    return forced ? [rollOn] : [rollOn, { slope: 1, intercept: points }];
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
function findTail({ rolls, fullSet }: TurnModel): { lines: Line[]; from: number } {
  const lines = new Array<Line>(fullSet + 1).fill({ slope: 0, intercept: 0 });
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

const isAlike = (a: Choice, b: Choice): boolean =>
  a.diceLeft === b.diceLeft && a.forced === b.forced;

/** A roll's choices in one list, where the last of each group closes it with the group's chance. */
interface FlatRoll {
  readonly count: number;
  readonly choices: readonly Choice[];
  readonly rows: Int32Array;
  readonly closes: Float64Array;
}

/** The values of rolling, by total in units and count of dice, below the total where the tail begins. */
interface Table extends Pick<TurnValues, 'ofChoice'> {
  readonly rolling: Float64Array;
  readonly totals: number;
  readonly fullSet: number;
  readonly unit: number;
  readonly leastBank: number;
}

/** For points alone more is never worse, so of the keeps that leave as many dice only the richest counts. */
function richestChoices({ count, groups }: RollModel, unit: number): FlatRoll {
  const richest = groups.map(({ choices }) =>
    choices.filter((choice) => choice === choices.find((rival) => isAlike(rival, choice))),
  );
  const choices = richest.flat();
  const closes = richest.flatMap((group, at) =>
    group.map((choice) => (choice === group.at(-1) ? groups[at]!.chance : 0)),
  );
  const rows = Int32Array.from(choices, ({ points }) => points / unit);
  return { count, choices, rows, closes: Float64Array.from(closes) };
}

function meanOf({ choices, rows, closes }: FlatRoll, row: number, table: Table): number {
  const { rolling, totals, fullSet, unit, leastBank } = table;
  let mean = 0;
  let best = 0;
  for (let index = 0; index < rows.length; index++) {
    const choice = choices[index]!;
    const after = row + rows[index]!;
    let value: number;
    if (after < totals) {
      // As ofChoice does, without its division: this can run a billion times.
      const total = after * unit;
      value = rolling[after * fullSet + choice.diceLeft - 1]!;
      if (total > value && total >= leastBank && !choice.forced) value = total;
    } else {
      value = table.ofChoice(row * unit, choice);
    }
    if (value > best) best = value;
    if (closes[index] === 0) continue;
    mean += closes[index]! * best;
    best = 0;
  }
  return mean;
}

/**
 * Works out a turn far from the target, with wipes taken as busts and no instant win. `leastBank` is
 * the smallest total that may be banked.
 */
export function turnValuesOf(
  rules: PigRules | TenThousandRules,
  leastBank = rules.game === 'pig' ? 0 : rules.minimumBank,
): TurnValues {
  const hasInstantWin = rules.game === 'tenThousand' && rules.instantWin;
  const model = turnModelOf(hasInstantWin ? { ...rules, instantWin: null } : rules);
  assertCanBust(model);
  const { unit, fullSet, rolls } = model;
  const tail = findTail(model);
  const totals = Math.ceil(Math.max(tail.from, leastBank) / unit);
  if (totals > MAX_TOTALS) {
    const message = `The best turn depends on ${totals} different totals; at most ${MAX_TOTALS} can be worked out. Use points with a larger common divisor.`;
    throw new GameError('too_large', message, { max: MAX_TOTALS });
  }

  const rolling = new Float64Array(totals * fullSet);
  const ofRolling = (total: number, count: number): number => {
    const row = Math.floor(total / unit);
    if (row < totals) return rolling[row * fullSet + count - 1]!;
    const { slope, intercept } = tail.lines[count]!;
    return slope * total + intercept;
  };
  const ofChoice = (before: number, { points, diceLeft, forced }: Choice): number => {
    const total = before + points;
    const rollOn = ofRolling(total, diceLeft);
    return forced || total < leastBank || rollOn > total ? rollOn : total;
  };

  const table = { rolling, totals, fullSet, unit, leastBank, ofChoice };
  const richest = rolls.map((roll) => richestChoices(roll, unit));
  for (let row = totals - 1; row >= 0; row--) {
    for (const roll of richest) rolling[row * fullSet + roll.count - 1] = meanOf(roll, row, table);
  }
  return { meanPoints: ofRolling(0, fullSet), ofRolling, ofChoice };
}
