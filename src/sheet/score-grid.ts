import type { Player } from '../state/state.js';
import type { Rules } from '../rules/types.js';
import { listed, unlessBlank } from './words.js';

/** One player's column, or a team's. */
export interface Column {
  readonly name: string;
  /** A team's players; empty for a player alone. */
  readonly partners: string;
  readonly seats: readonly number[];
}

/** Something that happened to a column, and its score afterwards. */
export interface Entry {
  readonly note: string;
  readonly total: number;
}

export interface GridRow {
  /** The round, which may have several rows. */
  readonly label: string;
  /** By column. Most are missing in a round's later rows. */
  readonly entries: readonly (Entry | undefined)[];
}

/** What is known at the foot of a grid that a record has filled. */
export interface Outcome {
  /** By column. */
  readonly totals: readonly number[];
  /** The columns that won. */
  readonly winners: readonly number[];
  /** Who won, or whose turn it is. It never begins with a name. */
  readonly sentence: string;
}

/** The table of scores, before it has a format. Its text is as the users gave it. */
export interface ScoreGrid {
  readonly columns: readonly Column[];
  /** What the rows count. */
  readonly rowHeading: 'Round' | 'Turn';
  readonly rows: readonly GridRow[];
  /** `null` in a blank grid, to which each format adds the empty rows that suit it. */
  readonly outcome: Outcome | null;
  /** The most rows that a game can fill; `Infinity` without a limit on rounds. */
  readonly longestGame: number;
}

export const nameOf = ({ name }: Player, seat: number): string =>
  unlessBlank(name, `Player ${seat + 1}`);

export function columnsOf(players: readonly Player[]): Column[] {
  const seatsByColumn = new Map<string | number, number[]>();
  players.forEach(({ team }, seat) => {
    const key = team ?? seat;
    seatsByColumn.set(key, [...(seatsByColumn.get(key) ?? []), seat]);
  });
  return [...seatsByColumn].map(([team, seats]) => {
    const names = listed(
      seats.map((seat) => nameOf(players[seat]!, seat)),
      'and',
    );
    return typeof team === 'string' && team.trim() !== ''
      ? { name: team, partners: names, seats }
      : { name: names, partners: '', seats };
  });
}

/** A row of the head starts, if there are any. */
export function startRows(players: readonly Player[]): GridRow[] {
  const entries = columnsOf(players).map(({ seats }) => {
    const total = players[seats[0]!]!.score;
    return total > 0 ? { note: '', total } : undefined;
  });
  return entries.some(Boolean) ? [{ label: 'Start', entries }] : [];
}

export function blankGrid(players: readonly Player[], { rounds }: Rules): ScoreGrid {
  const columns = columnsOf(players);
  const turnsInRound = Math.max(...columns.map(({ seats }) => seats.length));
  return {
    columns,
    rowHeading: turnsInRound > 1 ? 'Turn' : 'Round',
    rows: startRows(players),
    outcome: null,
    longestGame: (rounds ?? Infinity) * turnsInRound,
  };
}

/** A blank grid has a row for every turn of a game with a limit, up to here. */
const MOST_EMPTY_ROWS = 40;
const USUAL_EMPTY_ROWS = 20;

export const emptyRowsWanted = ({ longestGame }: ScoreGrid): number =>
  longestGame <= MOST_EMPTY_ROWS ? longestGame : USUAL_EMPTY_ROWS;

/** Adds numbered rows to write in, if the grid is blank. */
export function withEmptyRows(grid: ScoreGrid, count = emptyRowsWanted(grid)): ScoreGrid {
  if (grid.outcome) return grid;
  const length = Math.min(count, grid.longestGame);
  const empty = Array.from({ length }, (_, index) => ({ label: `${index + 1}`, entries: [] }));
  return { ...grid, rows: [...grid.rows, ...empty] };
}

/** The columns' indexes in as few groups of at most this many as will do, of like size. */
export function evenBands(columnCount: number, most: number): number[][] {
  const bandCount = Math.ceil(columnCount / most);
  const bands = Array.from({ length: bandCount }, (): number[] => []);
  for (let column = 0; column < columnCount; column++) {
    bands[Math.floor((column * bandCount) / columnCount)]!.push(column);
  }
  return bands;
}

/**
 * The rows to print for some of the columns, with each round's label once. A filled grid drops the
 * rows that say nothing of these columns.
 */
export function rowsOfBand({ rows, outcome }: ScoreGrid, band: readonly number[]): GridRow[] {
  return rows
    .filter(({ entries }) => !outcome || band.some((column) => entries[column]))
    .map(({ label, entries }, index, shown) => ({
      label: label === shown[index - 1]?.label ? '' : label,
      entries: band.map((column) => entries[column]),
    }));
}
