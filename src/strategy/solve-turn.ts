import { throwIfRefused } from '../base/game-error.js';
import { sum } from '../base/values.js';
import type { Move } from '../state/actions.js';
import { legalMoves } from '../queries/legal-moves.js';
import { currentPlayer, type GameState } from '../state/state.js';
import { exactPointsNeeded } from '../rulings/exact-target.js';
import { defineRules } from '../rules/define-rules.js';
import type { RulesInput } from '../rules/input-types.js';
import type { HogRules, PigRules, Rules, TenThousandRules } from '../rules/types.js';
import { assertPlayable } from './bot-checks.js';
import { refuseOtherRules } from './same-rules.js';
import type { Strategy } from './strategy.js';
import { choiceOfKeep, turnModelOf } from './turn-model.js';
import { turnValuesOf, type TurnValues } from './turn-values.js';

/** The play that makes the most points per turn. */
export interface BestTurn {
  /** The mean points of a turn played this way, busts included. */
  readonly meanPoints: number;
  /**
   * That play, at any table. It looks at no other column. Of its own it minds only the opening score
   * and the target: it banks a total that reaches it, and passes an exact one only if it must.
   */
  readonly strategy: Strategy;
}

/** The mean points that a move leads to. */
type Worth = (state: GameState, move: Move) => number;

/** Values this close are an even trade, such as a roll at 20 in Pig. */
const EVEN = 1e-12;

/** Between even moves a bank comes first, then the order of `legalMoves`. */
function strategyOf(rules: Rules, worth: Worth): Strategy {
  return (state) => {
    assertPlayable(state, 'The best turn');
    throwIfRefused(refuseOtherRules(rules, state.rules));
    const moves = legalMoves(state);
    const values = moves.map((move) => worth(state, move));
    const best = Math.max(...values);
    const even = moves.filter((_, index) => values[index]! >= best - Math.abs(best) * EVEN);
    return even.find((move) => move.type === 'bank') ?? even[0]!;
  };
}

/** The mean points of a throw in Hog; the first is that of one die. */
export const throwMeans = (rules: HogRules): number[] =>
  turnModelOf(rules).rolls.map(
    ({ bust, groups }) =>
      bust * rules.bustScore +
      sum(groups.map(({ chance, choices }) => chance * choices[0]!.points)),
  );

function bestThrow(rules: HogRules): BestTurn {
  const means = throwMeans(rules);
  const worth: Worth = (_, move) => (move.type === 'roll' ? means[move.count - 1]! : 0);
  return { meanPoints: Math.max(...means), strategy: strategyOf(rules, worth) };
}

function bestRun(rules: PigRules | TenThousandRules): BestTurn {
  const opened = turnValuesOf(rules);
  let unopened: TurnValues | undefined;
  const valuesIn = (state: GameState): TurnValues => {
    if (rules.game === 'pig' || currentPlayer(state).opened) return opened;
    if (rules.openingScore <= rules.minimumBank) return opened;
    return (unopened ??= turnValuesOf(rules, rules.openingScore));
  };
  const worth: Worth = (state, move) => {
    const { turn, offer } = state;
    const values = valuesIn(state);
    switch (move.type) {
      case 'roll':
        return values.ofRolling(turn.points, move.count);
      case 'pickUp':
        return offer!.points < exactPointsNeeded(state)
          ? values.ofRolling(offer!.points, offer!.diceLeft)
          : -1;
      case 'bank': {
        const reachesTarget =
          currentPlayer(state).score + turn.points >= (rules.target ?? Infinity);
        return reachesTarget && turn.points > 0 ? Number.MAX_VALUE : turn.points;
      }
      case 'keep': {
        const spare = exactPointsNeeded(state) - turn.points - move.points;
        if (spare <= 0) return spare === 0 ? Number.MAX_VALUE : -1;
        const choice = choiceOfKeep(move, turn.diceLeft, rules as TenThousandRules);
        return values.ofChoice(turn.points, choice);
      }
    }
  };
  return { meanPoints: opened.meanPoints, strategy: strategyOf(rules, worth) };
}

/**
 * The play with the most points per turn, for an opened column far from the target. Wipes are taken
 * as busts, and penalties, pick-ups and instant wins are left out of the mean.
 *
 * @example
 * ```js
 * import { solveTurn } from 'bank-or-bust/strategy';
 *
 * solveTurn('pig').meanPoints.toFixed(2); // => '8.14'
 * solveTurn('tenThousand').meanPoints.toFixed(2); // => '599.92'
 * ```
 * @throws {@link bank-or-bust!GameError | GameError} `unsupported_rules` for a chart that never busts, or `too_large`.
 */
export function solveTurn(rules: RulesInput): BestTurn {
  const defined = defineRules(rules);
  return defined.game === 'hog' ? bestThrow(defined) : bestRun(defined);
}
