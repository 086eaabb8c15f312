import { GameError } from '../base/game-error.js';
import { isList, mustBe } from '../base/values.js';

/** What a die shows. */
export type Face = 1 | 2 | 3 | 4 | 5 | 6;

export const FACES: readonly Face[] = [1, 2, 3, 4, 5, 6];

/** How many of these dice show the face. */
export function timesIn(dice: readonly number[], face: number): number {
  let times = 0;
  for (let index = 0; index < dice.length; index++) if (dice[index] === face) times++;
  return times;
}

export const isFace = (value: unknown): value is Face =>
  typeof value === 'number' && (value & 7) === value && value >= 1 && value <= 6;

const LONG_LIST = 1000;

/** An array or a typed array. */
export const isDiceList = (value: unknown): value is ArrayLike<unknown> & Iterable<unknown> =>
  isList(value) || (ArrayBuffer.isView(value) && 'length' in value);

function invalidDice(found: unknown): GameError {
  const message = mustBe('Dice', 'a list of whole numbers from 1 to 6', found);
  return new GameError('invalid_dice', message, { min: 1, max: 6 });
}

export function assertDice(dice: unknown): asserts dice is ArrayLike<Face> {
  if (!isDiceList(dice)) throw invalidDice(dice);
  for (let index = 0; index < dice.length; index++) {
    if (!isFace(dice[index])) throw invalidDice(dice[index]);
  }
}

/** Checks a caller's dice and copies them, so that the caller cannot change them afterwards. */
export function readDice(dice: unknown): Face[] {
  if (!isDiceList(dice)) throw invalidDice(dice);
  // A list of billions of holes must fail before it is copied.
  if (dice.length > LONG_LIST) assertDice(dice);
  // The copy is checked, because the caller's list may be frozen, and those are slow to index.
  const copy = [...dice];
  assertDice(copy);
  return copy as Face[];
}
