import {
  GameError,
  isGameError,
  refusal,
  throwIfRefused,
  type Refusal,
} from '../base/game-error.js';
import { isRecord, show } from '../base/values.js';
import type { Rules } from '../rules/types.js';
import type { Action } from '../state/actions.js';
import { apply } from './apply.js';
import { refuse } from './legality.js';
import { readAction } from './read-action.js';
import type { GameState } from '../state/state.js';

/** Something that was refused. The state is as it was. */
export interface Refused {
  /** Nothing was done. */
  readonly ok: false;
  /** Why not. */
  readonly error: Refusal;
}

/** An action that was applied. */
export interface Reduced<R extends Rules = Rules> {
  /** It was done. */
  readonly ok: true;
  /** The state after it. */
  readonly state: GameState<R>;
}

/** A glance that catches swapped arguments. Checking a stored state in full is `loadState`'s job. */
export function assertState(state: unknown): void {
  if (isRecord(state) && state.version === 1 && state.internal) return;
  const message = `Expected a state from createGame, reduce or loadState; found ${show(state)}.`;
  throw new GameError('invalid_record', message);
}

/**
 * Applies one action and returns the next state. It is pure: the dice come in the action.
 *
 * @example
 * ```js
 * import { createGame, reduce } from 'bank-or-bust';
 *
 * let game = createGame('pig', { players: ['Ann', 'Bo'] });
 * game = reduce(game, { type: 'roll', dice: [6] });
 * game = reduce(game, { type: 'bank' });
 * game.players[0].score; // => 6
 * ```
 * @throws {@link GameError} if the action is malformed or not legal now.
 */
export function reduce<R extends Rules>(state: GameState<R>, action: Action): GameState<R> {
  assertState(state);
  const checked = readAction(action);
  throwIfRefused(refuse(state, checked));
  return apply(state, checked);
}

/** Runs a step, and returns as data whatever it throws. */
export function orRefused<Result>(step: () => Result): Result | Refused {
  try {
    return step();
  } catch (thrown) {
    // Anything else comes from the caller's data: a getter that throws, or a damaged state.
    const error = isGameError(thrown)
      ? refusal(thrown.code, thrown.message, thrown.details)
      : refusal('invalid_action', 'The action or the state could not be read as plain data.');
    return { ok: false, error };
  }
}

/**
 * Like {@link reduce}, but it takes any value as the action and never throws.
 *
 * @example
 * ```js
 * import { createGame, tryReduce } from 'bank-or-bust';
 *
 * const game = createGame('tenThousand', { players: 2 });
 * tryReduce(game, { type: 'bank' }).error.code; // => 'must_roll'
 * ```
 */
export function tryReduce<R extends Rules>(
  state: GameState<R>,
  action: unknown,
): Reduced<R> | Refused {
  return orRefused((): Reduced<R> | Refused => {
    assertState(state);
    const checked = readAction(action);
    // A refusal is returned rather than thrown and caught, since a stack trace is slow to make.
    const error = refuse(state, checked);
    return error ? { ok: false, error } : { ok: true, state: apply(state, checked) };
  });
}
