import { GameError, throwIfRefused } from '../../base/game-error.js';
import { isRecord, show } from '../../base/values.js';
import { defineRules } from '../../rules/define-rules.js';
import type { RulesInput } from '../../rules/input-types.js';
import type { Rules } from '../../rules/types.js';
import { assertPlayable } from '../bot-checks.js';
import { estimateOf } from '../estimate/estimate.js';
import type { Solution } from '../exact/solution.js';
import { refuseOtherRules } from '../same-rules.js';
import type { Strategy } from '../strategy.js';
import { assertSupports } from '../support.js';
import { rankMoves } from '../turn/rank-moves.js';

function assertSolves(solution: Solution, rules: Rules): void {
  if (!isRecord(solution) || typeof solution.appliesTo !== 'function' || !solution.rules) {
    const message = `Expected a solution from await solve() or loadSolution(); found ${show(solution)}.`;
    throw new GameError('invalid_setup', message);
  }
  throwIfRefused(refuseOtherRules(solution.rules, rules));
}

/**
 * A strong bot, or a hint, under any rules at any table. It plays the solution, if one is given, where
 * that applies: two players, each with a column of their own. Elsewhere it plans each turn for the
 * best estimated chance to win. Its first move under new rules works out some tables, which are kept.
 *
 * @example
 * ```js
 * import { createGame, reduce } from 'bank-or-bust';
 * import { bestPlay } from 'bank-or-bust/strategy';
 *
 * const hint = bestPlay('tenThousand');
 * const start = createGame('tenThousand', { players: 4 });
 * const game = reduce(start, { type: 'roll', dice: [1, 5, 2, 3, 3, 6] });
 * hint(game); // => { type: 'keep', dice: [1], points: 100 }
 * ```
 * @throws {@link bank-or-bust!GameError} `unsupported_rules` for a solution of other rules; the bot throws the same
 * for a state of other rules.
 */
export function bestPlay(rules: RulesInput, solution?: Solution | null): Strategy {
  const defined = defineRules(rules);
  assertSupports('bestPlay', defined);
  if (solution !== undefined && solution !== null) assertSolves(solution, defined);
  return (state) => {
    assertPlayable(state, 'bestPlay');
    throwIfRefused(refuseOtherRules(defined, state.rules));
    if (solution?.appliesTo(state)) return solution.strategy(state);
    return rankMoves(state, estimateOf(defined)(state))[0]!.move;
  };
}
