import type { GameEvent } from '../state/events.js';
import type { GameRecord } from './record.js';
import { replayWatching } from './replay.js';

/** How a turn ended. */
export type TurnOutcome = 'bank' | 'bust' | 'overshoot' | 'skip' | 'instantWin';

/** One finished turn. */
export interface ScoreRow {
  /** The round that it belongs to, from 1. */
  readonly round: number;
  /** The seat that played it. */
  readonly player: number;
  /** How it ended. */
  readonly outcome: TurnOutcome;
  /** What it did to the player's column; below 0 after a wipe or a penalty. */
  readonly points: number;
  /** The column after it. */
  readonly total: number;
}

function outcomeOf(events: readonly GameEvent[]): TurnOutcome | undefined {
  for (const event of events) {
    if (event.type === 'banked') return 'bank';
    if (event.type === 'busted') return 'bust';
    if (event.type === 'overshot') return 'overshoot';
    if (event.type === 'skipped') return 'skip';
    if (event.type === 'gameOver' && event.reason === 'instantWin') return 'instantWin';
  }
  return undefined;
}

/**
 * A row for each finished turn of a record or a save, as text or parsed. A correction, or a gift from
 * another's turn, has no row: it shows in the column's next `total`.
 *
 * @example
 * ```js
 * import { createMatch, scoreSheet } from 'bank-or-bust';
 *
 * const match = createMatch('pig', { players: ['Ann', 'Bo'] });
 * match.dispatch({ type: 'enterTurn', points: 21 });
 * scoreSheet(match.record); // => [{ round: 1, player: 0, outcome: 'bank', points: 21, total: 21 }]
 * ```
 * @throws {@link GameError} as {@link replay} does.
 */
export function scoreSheet(record: GameRecord | string): readonly ScoreRow[] {
  const rows: ScoreRow[] = [];
  replayWatching(record, ({ round, current: player, players }, after) => {
    const outcome = outcomeOf(after.events);
    if (!outcome) return;
    const total = after.players[player]!.score;
    rows.push({ round, player, outcome, points: total - players[player]!.score, total });
  });
  return rows;
}
