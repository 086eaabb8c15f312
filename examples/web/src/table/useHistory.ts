import { replayStates, type GameState, type Match } from 'bank-or-bust';
import { useMemo, useSyncExternalStore } from 'react';

/** Every state of the game so far, each at the index of its `revision`. */
export type History = readonly GameState[];

/** Renders again whenever the match changes. A component that needs no past can do with the first line. */
export function useHistory(match: Match): { state: GameState; history: History } {
  const state = useSyncExternalStore(match.subscribe, match.getState);
  const { record } = match;
  const history = useMemo(() => replayStates(record), [record]);
  return { state, history };
}
