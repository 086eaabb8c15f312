import { chartOf } from '../chart/cache.js';
import { handOf } from '../dice/hand.js';
import type { Move } from './actions.js';
import { refuse } from './legality.js';
import { assertState } from './reduce.js';
import type { GameState } from './state.js';

function candidates({ rules, turn }: GameState): Move[] {
  if (rules.game === 'hog') {
    return Array.from({ length: turn.diceLeft }, (_, index) => ({
      type: 'roll',
      count: index + 1,
    }));
  }
  if (rules.game === 'tenThousand' && turn.roll) {
    const keeps = chartOf(rules).keepsIn(handOf(turn.roll));
    return keeps.map(({ dice, points }) => ({ type: 'keep', dice, points }));
  }
  return [{ type: 'roll', count: turn.diceLeft }, { type: 'bank' }, { type: 'pickUp' }];
}

/**
 * The current player's choices, each once, with the best keep first. It is empty only when the game
 * is over.
 *
 * @example
 * ```js
 * import { createGame, legalMoves } from 'bank-or-bust';
 *
 * legalMoves(createGame('pig', { players: 2 })); // => [{ type: 'roll', count: 1 }, { type: 'bank' }]
 * ```
 */
export function legalMoves(state: GameState): readonly Move[] {
  assertState(state);
  return candidates(state).filter((move) => !refuse(state, move));
}
