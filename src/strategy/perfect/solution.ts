import { throwIfRefused } from '../../base/game-error.js';
import type { Move } from '../../state/actions.js';
import { legalMoves } from '../../queries/legal-moves.js';
import { assertState } from '../../state/assert-state.js';
import { internalOf, type GameState } from '../../state/state.js';
import { exactPointsNeeded } from '../../rulings/exact-target.js';
import type { Rules, TenThousandRules } from '../../rules/types.js';
import type { Strategy } from '../strategy.js';
import { choiceOfKeep } from '../turn-model.js';
import type { Duel } from './duel.js';
import { refuseState, stakesIn } from './locate.js';
import { writeSolution } from './solution-file.js';

/** A legal move, and what it is worth. */
export interface Advice {
  /** The move, as `legalMoves` gives it. */
  readonly move: Move;
  /** The chance of winning after it, if both players play perfectly from there. */
  readonly winChance: number;
}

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

/** Between equal chances, get on with the game: bank points that count, and do not overshoot. */
function urgency(state: GameState, { move, winChance }: Advice): number {
  if (move.type === 'bank') return state.turn.points > 0 && winChance > 0 ? 1 : -1;
  if (move.type !== 'keep') return 0;
  return state.turn.points + move.points > exactPointsNeeded(state) ? -1 : 0;
}

export function createSolution(duel: Duel, table: Float64Array): Solution {
  const { rules } = duel.grid;

  function rankMoves(state: GameState): Advice[] {
    assertState(state);
    throwIfRefused(refuseState(duel, state));
    const stakes = stakesIn(duel, table, state);
    const { ofRolling, ofChoice } = duel.turns.lookAhead(stakes);
    const chanceOf = (move: Move): number => {
      if (move.type === 'roll') return ofRolling(move.count, internalOf(state).stage === 'fresh');
      if (move.type !== 'keep') return state.turn.points > 0 ? stakes.bank(0) : stakes.bust;
      return ofChoice(choiceOfKeep(move, state.turn.diceLeft, rules as TenThousandRules));
    };
    return legalMoves(state)
      .map((move) => ({ move, winChance: tidy(chanceOf(move)) }))
      .sort((a, b) => b.winChance - a.winChance || urgency(state, b) - urgency(state, a));
  }

  return Object.freeze({
    rules,
    firstPlayerWinChance: table[0]!,
    appliesTo(state: GameState) {
      assertState(state);
      return !refuseState(duel, state);
    },
    winChance: (state: GameState) => rankMoves(state)[0]!.winChance,
    advise(state: GameState) {
      assertState(state);
      return refuseState(duel, state)?.code === 'game_over' ? [] : rankMoves(state);
    },
    strategy: (state: GameState) => rankMoves(state)[0]!.move,
    toBytes: () => writeSolution(rules, table),
  });
}
