import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { GameError } from '../base/game-error.js';

/** Spreads every bit of a word over all 32, with the constants of MurmurHash3's finaliser. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/**
 * Hashes the seed into all 128 bits of the state, because pure-rand's own seeding keeps 32 bits and
 * gives neighbouring seeds related dice. A seed keeps its dice for good, so this must never change.
 */
export function seededGenerator(seed: string): RandomGenerator {
  const state = [1, 2, 3, 4].map((lane) => {
    let word = scramble(Math.imul(lane, 0x9e3779b9) ^ seed.length);
    for (let index = 0; index < seed.length; index++) {
      word = scramble((word ^ seed.charCodeAt(index)) + lane);
    }
    // A state of zeros would never change.
    return word || lane;
  });
  return xoroshiro128plusFromState(state);
}

/** The platform's cryptographic source, read in batches because each call to it is slow. */
export function cryptoGenerator(): RandomGenerator {
  if (typeof globalThis.crypto?.getRandomValues !== 'function') {
    const message =
      'Dice without a seed need crypto.getRandomValues. Give a seed, or load a polyfill such as react-native-get-random-values.';
    throw new GameError('invalid_setup', message);
  }
  const words = new Int32Array(64);
  let unread = 0;
  return {
    next() {
      if (unread === 0) unread = crypto.getRandomValues(words).length;
      return words[--unread]!;
    },
    clone: cryptoGenerator,
    getState: () => [],
  };
}
