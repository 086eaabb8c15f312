import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { GameError } from '../base/game-error.js';
import { isList, isRecord, isWhole, isWholeIn, show, type UnknownRecord } from '../base/values.js';
import type { Face } from './faces.js';
import { cryptoGenerator, seededGenerator } from './generators.js';

/** A seeded roller's place in its dice, as plain JSON. Whoever holds it can foretell the dice. */
export interface RollerSave {
  /** The version of this format. */
  readonly version: 1;
  /** The generator's four 32-bit words. */
  readonly state: readonly number[];
}

/** A safe integer, a text, or a roller's save. A number gives the same dice as its digits do. */
export type Seed = number | string | RollerSave | null;

/** A source of fair dice. Its methods work unbound. */
export interface Roller {
  /** Rolls `count` dice, from 1 to 1,000,000. */
  readonly roll: (count: number) => readonly Face[];
  /** The seed that resumes from here, or `null` if the roller has no seed. */
  readonly save: () => RollerSave | null;
}

const MAX_COUNT = 1_000_000;

const isWord = (value: unknown): value is number => isWholeIn(value, -(2 ** 31), 2 ** 31 - 1);

function resume({ version, state }: UnknownRecord): RandomGenerator {
  if (isWhole(version) && version > 1) {
    const message = `These dice were saved in format ${version}; this release reads format 1.`;
    throw new GameError('unsupported_version', message, { version });
  }
  const words = isList(state) && state.length === 4 ? [...state] : [];
  if (version !== 1 || !words.every(isWord) || !words.some((word) => word !== 0)) {
    throw new GameError('invalid_record', 'The saved dice are not what a roller’s save() returns.');
  }
  return xoroshiro128plusFromState(words);
}

function generatorFor(seed: unknown): RandomGenerator {
  if (seed === null) return cryptoGenerator();
  if (typeof seed === 'string' || isWhole(seed)) return seededGenerator(String(seed));
  if (isRecord(seed)) return resume(seed);
  const message = `A seed must be a safe integer, a text or a roller’s save; found ${show(seed)}.`;
  throw new GameError('invalid_setup', message);
}

/**
 * Makes a source of fair dice. A seed gives the same dice on every platform and in every release.
 * Without one, the dice come from the platform's cryptographic source.
 *
 * @example
 * ```js
 * import { createRoller } from 'bank-or-bust';
 *
 * const roller = createRoller('friday');
 * const resumed = createRoller(roller.save());
 * roller.roll(6).join() === resumed.roll(6).join(); // => true
 * ```
 */
export function createRoller(seed: Seed = null): Roller {
  const generator = generatorFor(seed);
  return {
    roll(count) {
      if (!isWholeIn(count, 1, MAX_COUNT)) {
        const message = `A roller rolls 1 to ${MAX_COUNT} dice; found ${show(count)}.`;
        throw new GameError('wrong_dice_count', message, {
          min: 1,
          max: MAX_COUNT,
          count: isWhole(count) ? count : 0,
        });
      }
      const dice: Face[] = [];
      // The library's numbers are floats inside, and a list of those is slower wherever dice are read.
      while (dice.length < count) dice.push((uniformInt(generator, 1, 6) | 0) as Face);
      return dice;
    },
    save: () => (seed === null ? null : { version: 1, state: generator.getState() }),
  };
}
