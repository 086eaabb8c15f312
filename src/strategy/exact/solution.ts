import { throwIfRefused } from '../../base/game-error.js';
import type { Rules } from '../../rules/types.js';
import { assertState } from '../../state/assert-state.js';
import type { GameState } from '../../state/state.js';
import type { Strategy } from '../strategy.js';
import { rankMoves, type Advice } from '../turn/rank-moves.js';
import { refuseState, stakesIn } from './locate.js';
import { writeSolution } from './solution-file.js';
import type { Duel } from './two-player.js';

/** Perfect play for two players under one set of rules. A shared win counts half. Its functions work unbound. */
export interface Solution {
  /** The rules that were solved. */
  readonly rules: Rules;
  /** The chance that the player who starts wins. */
  readonly firstPlayerWinChance: number;
  /**
   * Whether the solution has an answer in this state: a game of its rules, for two, not over, with
   * scores that it covers.
   */
  readonly appliesTo: (state: GameState) => boolean;
  /**
   * The chance that the player to act wins.
   * @throws {@link bank-or-bust!GameError | GameError} where {@link Solution.appliesTo} is false: `unsupported_rules` for other
   * rules, `invalid_setup` for another table or a score that it does not cover, `game_over`, or
   * `too_large` for a game that can never end.
   */
  readonly winChance: (state: GameState) => number;
  /** Every legal move, the best first; none in a finished game. Otherwise it refuses what `winChance` does. */
  readonly advise: (state: GameState) => readonly Advice[];
  /** Plays the best move. It refuses what `winChance` does; `bestPlay` has a move in every state. */
  readonly strategy: Strategy;
  /** The solution as bytes for {@link loadSolution}, to store or to send to another thread. */
  // The type is Uint8Array<ArrayBuffer>, spelt so that TypeScript before 5.7 can read it too.
  readonly toBytes: () => ReturnType<Uint8Array['slice']>;
}

/** Rounding must not carry a chance out of range, nor tell one sure win from another. */
const tidy = (chance: number): number => (chance > 1 - 1e-14 ? 1 : Math.max(chance, 0));

export function createSolution(duel: Duel, table: Float64Array): Solution {
  const { rules } = duel.grid;
  const refuse = (state: GameState) => (assertState(state), refuseState(duel, state));

  function ranked(state: GameState): Advice[] {
    throwIfRefused(refuse(state));
    const { ofRoll, after } = duel.turns.valuesIn(state, stakesIn(duel, table, state));
    return rankMoves(state, {
      ofRoll: (count) => tidy(ofRoll(count)),
      after: (game, outcome) => tidy(after(game, outcome)),
    });
  }

  return Object.freeze({
    rules,
    firstPlayerWinChance: table[0]!,
    appliesTo: (state: GameState) => !refuse(state),
    winChance: (state: GameState) => ranked(state)[0]!.winChance,
    advise: (state: GameState) => (refuse(state)?.code === 'game_over' ? [] : ranked(state)),
    strategy: (state: GameState) => ranked(state)[0]!.move,
    toBytes: () => writeSolution(rules, table),
  });
}
