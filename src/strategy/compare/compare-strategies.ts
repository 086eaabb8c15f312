import { GameError } from '../../base/game-error.js';
import { createGame } from '../../game/create-game.js';
import { defineRules } from '../../rules/define-rules.js';
import type { RulesInput } from '../../rules/input-types.js';
import type { Rules } from '../../rules/types.js';
import { assertStrategy } from '../bot-checks.js';
import type { Strategy } from '../strategy.js';
import { refusedOption } from '../support.js';
import { firstSeatChances } from './markov-chain.js';
import { turnPlayer } from './play-turn.js';

/** The chances that one strategy beats another. A shared win counts half. */
export interface Comparison {
  /** When it starts the game. */
  readonly goingFirst: number;
  /** When the other starts. */
  readonly goingSecond: number;
  /** When a coin decides who starts. */
  readonly overall: number;
}

/** The pairs of scores of a game to 500. */
const MAX_SCORE_PAIRS = 250_000;
const TYPICAL_BANK = 20;

/** Refuses at once what would only fail after a long wait. */
function assertSmallEnough({ target, rounds }: Rules): void {
  let pairs = rounds === null ? target! ** 2 : 0;
  for (let round = 0; round < (rounds ?? 0); round++) {
    pairs += Math.min(target ?? Infinity, round * TYPICAL_BANK) ** 2;
  }
  if (pairs <= MAX_SCORE_PAIRS) return;
  const option = rounds === null ? 'target' : 'rounds';
  const message = `With ${option} ${rounds ?? target}, a game has about ${pairs} pairs of scores; an exact comparison takes ${MAX_SCORE_PAIRS} at most. Use simulate.`;
  throw new GameError('too_large', message, { option, max: MAX_SCORE_PAIRS });
}

/**
 * The exact chance that `a` beats `b`, in Pig's games and Hog under any options. It asks each strategy
 * for its move in every position that can come up, so the move must follow from the position alone.
 * Of strategies that use chance, only {@link randomPlay} itself can be compared.
 *
 * @example
 * ```js
 * import { compareStrategies, holdAt } from 'bank-or-bust/strategy';
 *
 * compareStrategies('pig', holdAt(25), holdAt(20)).overall > 0.5; // => true
 * ```
 * @throws {@link bank-or-bust!GameError}: `unsupported_rules` for 10,000, `too_large` for a game that is too long or
 * may never end, `invalid_setup` for a strategy that uses chance or the game's history, and the move's
 * own code if a strategy makes an illegal one.
 */
export function compareStrategies(rules: RulesInput, a: Strategy, b: Strategy): Comparison {
  const defined = defineRules(rules);
  assertStrategy('The first strategy', a);
  assertStrategy('The second strategy', b);
  const option = refusedOption('comparison', defined);
  if (option) {
    const message = `compareStrategies treats Pig’s games and Hog, and cannot model this ${option}. Use simulate.`;
    throw new GameError('unsupported_rules', message, { option });
  }
  assertSmallEnough(defined);

  const starts = [0, 1].map((first) => createGame(defined, { players: 2, first }));
  const [goingFirst, goingSecond] = firstSeatChances(starts, turnPlayer(defined, [a, b])) as [
    number,
    number,
  ];
  return { goingFirst, goingSecond, overall: (goingFirst + goingSecond) / 2 };
}
