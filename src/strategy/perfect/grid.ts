// The positions of a two-player game, and the rules that are refused because of them.
import { GameError } from '../../base/game-error.js';
import type { Rules } from '../../rules/types.js';
import { gcd, turnModelOf, type TurnModel } from '../turn-model.js';
import { assertCanBust } from '../turn-values.js';

/**
 * A column is at one of `size` places: unopened, where that differs from an opened 0, and then each
 * score below the target, in units.
 */
export interface Grid {
  readonly rules: Rules;
  readonly model: TurnModel;
  readonly target: number;
  /** The target in units, rounded up. */
  readonly goal: number;
  readonly isExact: boolean;
  /** The place of an opened column at 0: 1 if there is an unopened place before it, else 0. */
  readonly zero: number;
  readonly size: number;
  /** 2 where it matters who started the game, else 1. */
  readonly sides: number;
  /** The least that an opened column may bank, in units. */
  readonly leastBank: number;
  /** The least that an unopened column may bank, in units. */
  readonly leastOpening: number;
  readonly hasWipes: boolean;
}

const MAX_BYTES = 1e9;

export const tooLarge = (reason: string, details = {}, remedy = 'Lower the target'): GameError =>
  new GameError(
    'too_large',
    `These rules are too large to solve: ${reason} ${remedy}, or use points with a larger common divisor.`,
    details,
  );

/** Each of these would add to what a position holds: the round, an offer, a count of turns, a gift. */
function unsupportedOption(rules: Rules): [option: string, what: string] | null {
  if (rules.rounds !== null) return ['rounds', 'a limit of rounds'];
  if (rules.game !== 'tenThousand') return null;
  if (rules.pickUp) return ['pickUp', 'picking up dice'];
  if (rules.scorelessPenalty) return ['scorelessPenalty', 'a penalty for scoreless turns'];
  return rules.overshoot === 'toLowest' ? ['overshoot', 'gifts to the lowest column'] : null;
}

export function gridOf(rules: Rules): Grid {
  const [option, what] = unsupportedOption(rules) ?? [];
  if (option) {
    const message = `Perfect play cannot be worked out with ${what} (${option}). solveTurn and bestPlay can do without.`;
    throw new GameError('unsupported_rules', message, { option });
  }
  const target = rules.target!;
  const isChart = rules.game === 'tenThousand';
  const isExact = isChart && rules.overshoot === 'void';
  const chartModel = turnModelOf(rules);
  assertCanBust(chartModel);
  // Only a line that wins at once instead of scoring can leave an exact target off the chart's grid.
  const model = isExact ? { ...chartModel, unit: gcd(chartModel.unit, target) } : chartModel;

  const inUnits = (points: number): number => Math.ceil(points / model.unit);
  const leastBank = isChart ? Math.max(inUnits(rules.minimumBank), 1) : 0;
  const leastOpening = isChart ? Math.max(inUnits(rules.openingScore), leastBank) : 0;
  const zero = leastOpening > leastBank ? 1 : 0;
  const goal = inUnits(target);
  const size = zero + goal;
  const sides = rules.ending === 'finishRound' ? 2 : 1;
  const hasWipes = model.rolls.some(({ wipe }) => wipe > 0);

  // The table is held twice: beside its saved form, or with wipes beside the one before.
  const bytes = 2 * Float64Array.BYTES_PER_ELEMENT * sides * size ** 2;
  if (bytes > MAX_BYTES) {
    const gigabytes = (Math.ceil(bytes / 1e8) / 10).toLocaleString('en');
    throw tooLarge(
      `${goal} × ${goal} pairs of scores, in steps of ${model.unit}, would take ${gigabytes} GB, and the limit is 1 GB.`,
      { bytes, max: MAX_BYTES },
    );
  }
  return {
    rules,
    model,
    target,
    goal,
    isExact,
    zero,
    size,
    sides,
    leastBank,
    leastOpening,
    hasWipes,
  };
}

export const tableLength = ({ sides, size }: Grid): number => sides * size * size;

/** Where the table holds the chance of the player about to start a turn. Side 0 started the game. */
export const indexOf = ({ size }: Grid, side: number, own: number, other: number): number =>
  (side * size + own) * size + other;

export const otherSide = ({ sides }: Grid, side: number): number => sides - 1 - side;

/** The score of a place, in units. */
export const scoreAt = ({ zero }: Grid, place: number): number => Math.max(place - zero, 0);

export const leastBankAt = (grid: Grid, place: number): number =>
  place < grid.zero ? grid.leastOpening : grid.leastBank;
