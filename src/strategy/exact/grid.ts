// The positions of a two-player game, and the rules that are refused because of them.
import { GameError } from '../../base/game-error.js';
import type { Rules } from '../../rules/types.js';
import { exactTarget } from '../../rulings/exact-target.js';
import { leastBank } from '../../rulings/least-bank.js';
import type { Player } from '../../state/state.js';
import { chanceOf, gcd, TurnModel } from '../turn/model.js';
import { assertCanBust } from '../turn/most-points.js';

/**
 * A column is at one of `size` places: unopened, where that differs from an opened 0, and then each
 * score below the target, in units.
 */
export interface Grid {
  readonly rules: Rules;
  readonly model: TurnModel;
  /** The target in units, rounded up. */
  readonly goal: number;
  readonly isExact: boolean;
  /** The place of an opened column at 0: 1 if there is an unopened place before it, else 0. */
  readonly zero: number;
  readonly size: number;
  /** 2 where it matters who started the game, else 1. */
  readonly sides: number;
  readonly hasWipes: boolean;
}

const MAX_BYTES = 1e9;

export const tooLarge = (reason: string, details = {}, remedy = 'Lower the target'): GameError =>
  new GameError(
    'too_large',
    `These rules are too large to solve: ${reason} ${remedy}, or use points with a larger common divisor.`,
    details,
  );

export function gridOf(rules: Rules): Grid {
  const isExact = exactTarget(rules) < Infinity;
  const model = new TurnModel(rules);
  assertCanBust(model);
  // Only a line that wins at once instead of scoring can leave an exact target off the chart's grid.
  if (isExact) model.unit = gcd(model.unit, rules.target!);
  const [first, later] = [false, true].map((opened) =>
    leastRows(model, { score: -Infinity, opened }),
  );
  const zero = first! > later! ? 1 : 0;
  const goal = Math.ceil(rules.target! / model.unit);
  const size = zero + goal;
  const sides = rules.ending === 'finishRound' ? 2 : 1;
  const hasWipes = model.rolls.some((roll) => chanceOf(roll, 'wipe') > 0);

  // The table is held twice: beside its saved form, or with wipes beside the one before.
  const bytes = 2 * Float64Array.BYTES_PER_ELEMENT * sides * size ** 2;
  if (bytes > MAX_BYTES) {
    const gigabytes = (Math.ceil(bytes / 1e8) / 10).toLocaleString('en');
    throw tooLarge(
      `${goal} × ${goal} pairs of scores, in steps of ${model.unit}, would take ${gigabytes} GB, and the limit is 1 GB.`,
      { bytes, max: MAX_BYTES },
    );
  }
  return { rules, model, goal, isExact, zero, size, sides, hasWipes };
}

export const tableLength = ({ sides, size }: Grid): number => sides * size * size;

/** Where the table holds the chance of the player about to start a turn. Side 0 started the game. */
export const indexOf = ({ size }: Grid, side: number, own: number, other: number): number =>
  (side * size + own) * size + other;

export const otherSide = ({ sides }: Grid, side: number): number => sides - 1 - side;

/** The score of a place, in units. */
export const scoreAt = ({ zero }: Grid, place: number): number => Math.max(place - zero, 0);

/** The least bank in units. Only Pig lets a turn be passed, by a bank of 0. */
export const leastRows = (
  { rules, unit }: TurnModel,
  column: Pick<Player, 'score' | 'opened'>,
): number => Math.max(Math.ceil(leastBank(rules, column) / unit), rules.game === 'pig' ? 0 : 1);
