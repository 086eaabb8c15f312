import { throwIfRefused } from '../base/game-error.js';
import { refuseBank } from '../game/legality.js';
import { defineRules } from '../rules/define-rules.js';
import type { RulesInput } from '../rules/input-types.js';
import type { HogRules, Rules } from '../rules/types.js';
import { exactPointsNeeded } from '../rulings/exact-target.js';
import { leastBank } from '../rulings/least-bank.js';
import { reachesTarget } from '../rulings/score-bounds.js';
import { currentPlayer, type GameState } from '../state/state.js';
import { assertPlayable } from './bot-checks.js';
import { refuseOtherRules } from './same-rules.js';
import type { Strategy } from './strategy.js';
import { assertSupports } from './support.js';
import { meanOfBest, turnModelOf } from './turn/model.js';
import { mostPoints } from './turn/most-points.js';
import { rankMoves, type MoveValues } from './turn/rank-moves.js';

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

/** An even trade, such as a roll at 20 in Pig, must not turn on a rounding error. */
const rounded = (points: number): number => Number(points.toPrecision(12));

/** The mean points of a throw in Hog; the first is that of one die. */
export function throwMeans(rules: HogRules): number[] {
  const model = turnModelOf(rules);
  return Array.from({ length: rules.maxDice }, (_, index) => {
    const { choices, groups } = model.rollOf(model.start, index + 1);
    return meanOfBest(
      groups,
      Float64Array.from(choices, ({ points }) => points || rules.bustScore),
    );
  });
}

/** The mean points of rolling so many dice with some total in hand, for a column far from the target. */
export function rollingMeans(
  rules: Rules,
  opened: boolean,
): (total: number, count: number) => number {
  if (rules.game === 'hog') {
    const means = throwMeans(rules);
    return (_, count) => means[count - 1]!;
  }
  const model = turnModelOf(rules.game === 'pig' ? rules : { ...rules, instantWin: null });
  return mostPoints(model, leastBank(model.table.rules, { score: 0, opened }));
}

function valuesIn(
  state: GameState,
  ofRolling: (total: number, count: number) => number,
): MoveValues {
  const after: MoveValues['after'] = (game, outcome) => {
    const { points, diceLeft } = game.turn;
    const reaches = points > 0 && reachesTarget(game.rules, currentPlayer(game).score + points);
    if (outcome === 'bank') return reaches ? Number.MAX_VALUE : points;
    const mayBank = !outcome && !refuseBank(game);
    if (points >= exactPointsNeeded(game)) return mayBank ? Number.MAX_VALUE : -1;
    return Math.max(rounded(ofRolling(points, diceLeft)), mayBank ? points : 0);
  };
  return { ofRoll: (count) => rounded(ofRolling(state.turn.points, count)), after };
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
  assertSupports('solveTurn', defined);
  const opened = rollingMeans(defined, true);
  let unopened: typeof opened | undefined;
  const strategy: Strategy = (state) => {
    assertPlayable(state, 'The best turn');
    throwIfRefused(refuseOtherRules(defined, state.rules));
    const means = currentPlayer(state).opened
      ? opened
      : (unopened ??= rollingMeans(defined, false));
    return rankMoves(state, valuesIn(state, means))[0]!.move;
  };
  const meanPoints =
    defined.game === 'hog' ? Math.max(...throwMeans(defined)) : opened(0, defined.dice);
  return { meanPoints, strategy };
}
