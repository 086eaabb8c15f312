// A record's grid is built from its events. Its finished turns alone would miss the gifts and the
// corrections, and so could end on a wrong total.
import { describeEvent } from '../queries/describe-event.js';
import type { GameEvent, ScoreReason } from '../state/events.js';
import type { GameState } from '../state/state.js';
import { replayWatching } from '../stored/replay.js';
import {
  columnsOf,
  nameOf,
  startRows,
  type Column,
  type Entry,
  type GridRow,
  type ScoreGrid,
} from './score-grid.js';
import { figure, signed, usesCounters } from './words.js';

const REASONS: Record<ScoreReason, string> = {
  bank: '',
  bustScore: '',
  wipe: 'wipe ',
  penalty: 'penalty ',
  gift: 'gift ',
  adjust: 'corrected ',
};

function noteOf(event: GameEvent, { players, rules }: GameState): string | null {
  switch (event.type) {
    case 'scoreChanged':
      if (event.reason === 'wipe' && usesCounters(rules)) return `lost cup ${signed(event.delta)}`;
      return REASONS[event.reason] + signed(event.delta);
    case 'banked':
      return event.points === 0 ? 'pass' : null;
    case 'busted':
      return usesCounters(rules) ? 'lost row' : 'bust';
    case 'overshot':
      return 'too far';
    case 'skipped':
      return 'skip';
    case 'joined':
    case 'left': {
      const player = players[event.player]!;
      const verb = event.type === 'joined' ? 'joins' : 'leaves';
      return player.team === null ? verb : `${nameOf(player, event.player)} ${verb}`;
    }
    case 'gameOver':
      return event.reason === 'instantWin' ? 'wins outright' : null;
    default:
      return null;
  }
}

const columnOf = (columns: readonly Column[], seat: number): number =>
  columns.findIndex(({ seats }) => seats.includes(seat));

/** One entry for each column that an action touched. */
function entriesOf(
  before: GameState,
  after: GameState,
  columns: readonly Column[],
): Map<number, Entry> {
  const entries = new Map<number, Entry>();
  for (const event of after.events) {
    const note = noteOf(event, after);
    if (note === null) continue;
    const seat = event.type === 'gameOver' ? before.current : event.player;
    const column = columnOf(columns, seat);
    const earlier = entries.get(column)?.note;
    entries.set(column, {
      note: earlier ? `${earlier}, ${note}` : note,
      total: after.players[seat]!.score,
    });
  }
  return entries;
}

function sentenceOf(end: GameState): string {
  const players = end.players.map((player, seat) => ({ ...player, name: nameOf(player, seat) }));
  const { winners, endReason: reason, current: player, round } = end;
  const event: GameEvent = reason
    ? { type: 'gameOver', winners, reason }
    : { type: 'turnStarted', player, round };
  return `${reason ? 'Game over' : 'Still in play'}. ${describeEvent(event, { ...end, players })}`;
}

/** A record played through, and its scores. */
export interface PlayedRecord {
  readonly start: GameState;
  readonly end: GameState;
  readonly grid: ScoreGrid;
}

/** A round takes as many rows as its busiest column has entries: partners' turns, gifts and so on. */
export function playRecord(record: unknown): PlayedRecord {
  const rows: { label: string; entries: (Entry | undefined)[] }[] = [];
  let start: GameState | undefined;
  let columns: Column[] = [];
  let round = { number: 0, firstRow: 0, rowsUsed: new Map<number, number>() };

  const end = replayWatching(record, (before, after) => {
    if (!start || after.players.length > before.players.length) columns = columnsOf(after.players);
    start ??= before;
    if (before.round !== round.number) {
      round = { number: before.round, firstRow: rows.length, rowsUsed: new Map() };
    }
    for (const [column, entry] of entriesOf(before, after, columns)) {
      const used = round.rowsUsed.get(column) ?? 0;
      round.rowsUsed.set(column, used + 1);
      const row = (rows[round.firstRow + used] ??= { label: figure(round.number), entries: [] });
      row.entries[column] = entry;
    }
  });

  start ??= end;
  return { start, end, grid: gridOf([...startRows(start.players), ...rows], end) };
}

function gridOf(rows: readonly GridRow[], end: GameState): ScoreGrid {
  const columns = columnsOf(end.players);
  const outcome = {
    totals: columns.map(({ seats }) => end.players[seats[0]!]!.score),
    winners: end.winners.map((seat) => columnOf(columns, seat)),
    sentence: sentenceOf(end),
  };
  return { columns, rowHeading: 'Round', rows, outcome, longestGame: rows.length };
}
