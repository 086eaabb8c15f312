import type { Game } from './game';
import type { History } from './useHistory';

/**
 * The revision that Undo goes back to, or -1: the last at which a person had a choice. It passes over
 * the bots' moves, which would only be played again, and over the middle of a keep-and-roll.
 */
export function undoPoint({ match, seats }: Game, history: History): number {
  return match.record.actions.findLastIndex((action, revision) => {
    const { current, events } = history[revision]!;
    const isAfterKeep = events[0]?.type === 'kept' && events[0].player === current;
    return action.type === 'adjust' || (seats[current] === 'person' && !isAfterKeep);
  });
}

export function undoTo({ match }: Game, revision: number): void {
  while (match.canUndo && match.state.revision > revision) match.undo();
}
