import type { GameState } from '../state/state.js';
import type { Rules } from '../rules/types.js';
import type { GameRecord } from './record.js';
import { replayWatching } from './replay.js';

/**
 * Every state of a record, for a log of events, a chart or a step-by-step viewer. Each stands at the
 * index of its `revision`, so the first is the new game and the last is what {@link replay} gives.
 *
 * @example
 * ```js
 * import { createMatch, replayStates } from 'bank-or-bust';
 *
 * const match = createMatch('pig', { players: ['Ann', 'Bo'] });
 * match.dispatch({ type: 'enterTurn', points: 21 });
 * replayStates(match.record).map((state) => state.players[0].score); // => [0, 21]
 * ```
 * @throws {@link GameError} as {@link replay} does.
 */
export function replayStates<R extends Rules>(record: GameRecord<R>): readonly GameState<R>[];
/** Every state of whatever claims to be a record or a save, as text or parsed. */
export function replayStates(record: unknown): readonly GameState[];
export function replayStates(record: unknown): readonly GameState[] {
  const states: GameState[] = [];
  const last = replayWatching(record, (before) => states.push(before));
  states.push(last);
  return states;
}
