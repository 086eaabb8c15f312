import { throwIfRefused } from '../base/game-error.js';
import { deepFreeze } from '../base/values.js';
import { createRoller } from '../dice/roller.js';
import type { Action, ActionBase, KeepAction, RollMove } from '../state/actions.js';
import { playMove } from '../game/play-move.js';
import type { GameState } from '../state/state.js';
import type { Rules } from '../rules/types.js';
import type { History } from './history.js';
import { createListeners } from './listeners.js';
import type { GameRecord } from '../stored/record.js';

/** What {@link Match.play} takes: any {@link Move}, with less required of it. */
export type MatchMove =
  | (ActionBase<'roll'> & Partial<Pick<RollMove, 'count'>>)
  | Omit<KeepAction, 'player'>
  | ActionBase<'bank' | 'pickUp'>;

/**
 * A game that holds its own state, dice and history. Its methods work unbound, and those that change
 * it return the state that they led to. A refused action throws a {@link GameError} and changes nothing.
 */
export interface Match<R extends Rules = Rules> {
  /** The game now, frozen. It is the same object until the match changes. */
  readonly state: GameState<R>;
  /** The game so far, frozen, without what was undone. It does not give away the dice to come. */
  readonly record: GameRecord<R>;
  /** Whether there is an action to take back. */
  readonly canUndo: boolean;
  /** Whether an action was taken back, and none has been played since. */
  readonly canRedo: boolean;
  /** Rolls the match's dice. `count` may be left out except in Hog. */
  readonly roll: (count?: number) => GameState<R>;
  /** Sets these faces aside, in 10,000. */
  readonly keep: (dice: readonly number[]) => GameState<R>;
  /** Banks the turn total. */
  readonly bank: () => GameState<R>;
  /** Plays a move from {@link legalMoves} or from a bot, for the current player. */
  readonly play: (move: MatchMove) => GameState<R>;
  /** Applies any action, as {@link reduce} does. A roll given here draws none of the match's dice. */
  readonly dispatch: (action: Action) => GameState<R>;
  /** Takes back one action and rewinds the dice. At the start it does nothing. */
  readonly undo: () => GameState<R>;
  /** Plays again the action that was last taken back. Without one it does nothing. */
  readonly redo: () => GameState<R>;
  /**
   * Calls the listener after each change, until the function that it returns is called. If a listener
   * throws, the change stands, the others are still called, and then its error is thrown.
   */
  readonly subscribe: (listener: (state: GameState<R>) => void) => () => void;
  /** {@link Match.state} as a function, for `useSyncExternalStore`. */
  readonly getState: () => GameState<R>;
  /** The whole match as JSON text, for {@link loadMatch}. Whoever holds it can foretell the dice. */
  readonly save: () => string;
}

export function matchOf(history: History): Match {
  const { subscribe, announce } = createListeners<GameState>();
  let record: GameRecord | undefined;

  // States are frozen only as they are handed out, which spares loading the cost.
  const getState = (): GameState => deepFreeze(history.now().state);
  const canUndo = (): boolean => history.now().state.revision > 0;

  function changed(): GameState {
    const state = getState();
    record = undefined;
    announce(state);
    return state;
  }

  function add(action: Action, isDrawn: boolean): GameState {
    history.add(action, isDrawn);
    return changed();
  }

  function step(by: number): GameState {
    history.goTo(history.now().state.revision + by);
    return changed();
  }

  function play(move: MatchMove): GameState {
    const state = getState();
    // This roller is a copy: the match's own moves on only when the action is added.
    const roller = createRoller(history.now().roller);
    const played = playMove(state, move, { player: state.current, roller });
    if (!played.ok) return throwIfRefused(played.error) as never;
    return add({ ...played.action, player: undefined } as Action, played.action.type === 'roll');
  }

  return {
    get state() {
      return getState();
    },
    get record() {
      return (record ??= history.record());
    },
    get canUndo() {
      return canUndo();
    },
    get canRedo() {
      return history.canRedo();
    },
    roll: (count) => play({ type: 'roll', count }),
    keep: (dice) => add({ type: 'keep', dice }, false),
    bank: () => add({ type: 'bank' }, false),
    play,
    dispatch: (action) => add(action, false),
    undo: () => (canUndo() ? step(-1) : getState()),
    redo: () => (history.canRedo() ? step(1) : getState()),
    subscribe,
    getState,
    save: history.save,
  };
}
