import { MAX_HAND_SIZE } from '../dice/hand.js';
import type { Rules } from '../rules/types.js';
import type { Action } from '../state/actions.js';
import type { GameState } from '../state/state.js';
import { MAX_KEPT_WORK } from './limits.js';
import type { GameRecord } from './record.js';
import { replayWatching } from './replay.js';
import { addWork, createMeter } from './work.js';

/** Hog's many dice take room too, and so do partners, each of whom has a copy of their column. */
const EXTRA_AS_SEATS = 4;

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
 * @throws {@link GameError} as {@link replay} does, and `too_large` if the states would fill the memory.
 */
export function replayStates<R extends Rules>(record: GameRecord<R>): readonly GameState<R>[];
/** Every state of whatever claims to be a record or a save, as text or parsed. */
export function replayStates(record: unknown): readonly GameState[];
export function replayStates(record: unknown): readonly GameState[] {
  const states: GameState[] = [];
  const excess = 'This game has too many states to hold at once. Step through it with reduce.';
  const meter = createMeter(MAX_KEPT_WORK, excess);
  const keep = (before: GameState, _: GameState, action: Action): void => {
    let extras = action.type === 'roll' ? Math.max(action.dice.length - MAX_HAND_SIZE, 0) : 0;
    for (const { team } of before.players) if (team !== null) extras++;
    addWork(meter, extras * EXTRA_AS_SEATS);
    states.push(before);
  };
  const last = replayWatching(record, keep, meter);
  states.push(last);
  return states;
}
