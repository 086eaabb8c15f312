import { reduce } from '../game/reduce.js';
import type { Action } from '../state/actions.js';
import type { GameState } from '../state/state.js';
import type { Rules } from '../rules/types.js';
import { forEachAction, readRecord, type GameRecord } from './record.js';

/** Replays a record, showing `watch` what each action did, and returns the last state. */
export function replayWatching(
  record: unknown,
  watch?: (before: GameState, after: GameState, action: Action) => void,
): GameState {
  return readRecord(record, ({ start, actions }) => {
    let state = start;
    forEachAction(actions, (action) => {
      const before = state;
      state = reduce(before, action);
      watch?.(before, state, action);
    });
    return state;
  });
}

/**
 * Checks a record and plays it through.
 *
 * @example
 * ```js
 * import { createMatch, replay } from 'bank-or-bust';
 *
 * const match = createMatch('pig', { players: ['Ann', 'Bo'] });
 * match.dispatch({ type: 'enterTurn', points: 21 });
 * replay(match.record).players[0].score; // => 21
 * ```
 * @throws {@link GameError} `invalid_record`, `unsupported_version` or `too_large`. An action that
 * fails keeps its own code, with its `index` in `details`.
 */
export function replay<R extends Rules>(record: GameRecord<R>): GameState<R>;
/** Checks and replays whatever claims to be a record or a save, as text or parsed. */
export function replay(record: unknown): GameState;
export function replay(record: unknown): GameState {
  return replayWatching(record);
}
