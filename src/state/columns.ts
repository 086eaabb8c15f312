import { editInternal, type Draft } from './draft.js';
import type { ScoreReason } from './events.js';
import type { GameState, Player } from './state.js';

type Players = GameState['players'];

export function sharesColumn(players: Players, seat: number, other: number): boolean {
  const { team } = players[seat]!;
  return seat === other || (team !== null && team === players[other]!.team);
}

/** The first seat of this seat's column, which stands for it. */
export const columnOf = (players: Players, seat: number): number =>
  players.findIndex((_, other) => sharesColumn(players, seat, other));

export const isOneColumn = (players: Players, seats: readonly number[]): boolean =>
  seats.every((seat) => sharesColumn(players, seats[0]!, seat));

export const activeSeats = (players: Players): number[] =>
  players.map((_, seat) => seat).filter((seat) => players[seat]!.active);

/** The seat and its partners, as far as they are still playing. */
export const activeSeatsOfColumn = (players: Players, seat: number): number[] =>
  activeSeats(players).filter((other) => sharesColumn(players, seat, other));

/** One seat for each other column still playing, ascending. */
export function rivalsOf({ players, current }: GameState): number[] {
  const teams = [players[current]!.team];
  const rivals: number[] = [];
  players.forEach(({ team, active }, seat) => {
    if (!active || seat === current || (team !== null && teams.includes(team))) return;
    if (team !== null) teams.push(team);
    rivals.push(seat);
  });
  return rivals;
}

/** Changes what is a seat's own, as against its column's. */
export function editPlayer(
  game: Draft,
  seat: number,
  change: Partial<Pick<Player, 'name' | 'active'>>,
): void {
  game.players = game.players.map((player, at) =>
    at === seat ? { ...player, ...change } : player,
  );
}

/** The one function that changes a column, for all who share it. A new score is reported. */
export function setColumn(
  game: Draft,
  seat: number,
  reason: ScoreReason,
  score: number,
  opened = game.players[seat]!.opened,
  scorelessTurns = game.players[seat]!.scorelessTurns,
): void {
  const { players, revision } = game;
  const before = players[seat]!;
  const delta = score - before.score;
  if (delta === 0 && opened === before.opened && scorelessTurns === before.scorelessTurns) return;

  game.players = players.map((player, other): Player => {
    if (!sharesColumn(players, seat, other)) return player;
    const { name, id, team, active } = player;
    return { name, id, team, score, opened, scorelessTurns, active };
  });
  if (delta === 0) return;
  const internal = editInternal(game);
  internal.since = internal.since.map((since, other) =>
    sharesColumn(players, seat, other) ? revision : since,
  );
  game.events.push({ type: 'scoreChanged', player: seat, delta, score, reason });
}
