// Where the current player stands against the table, as every bot needs to know it.
import { sharesColumn } from '../state/columns.js';
import { lastTurns } from '../queries/last-turns.js';
import { refuseBank } from '../game/legality.js';
import { currentPlayer, internalOf, type GameState } from '../state/state.js';

export const mayBank = (state: GameState): boolean => !refuseBank(state);

/** Whether this seat is still playing, for another column than the current player's. */
export const isRival = ({ players, current }: GameState, seat: number): boolean =>
  players[seat]!.active && !sharesColumn(players, current, seat);

/** `-Infinity` in a game without rivals. */
export function bestRivalScore(state: GameState): number {
  return state.players.reduce(
    (best, { score }, seat) => (score > best && isRival(state, seat) ? score : best),
    -Infinity,
  );
}

/** Whether this seat's next turn comes before that seat's. The current seat's comes last. */
export function playsSooner({ players, current }: GameState, seat: number, than: number): boolean {
  const waitOf = (other: number): number => (other - current - 1 + players.length) % players.length;
  return waitOf(seat) < waitOf(than);
}

/** Whether the game is sure to end before the current player's column plays again. */
export function isLastTurn(state: GameState): boolean {
  const [own, ...later] = lastTurns(state);
  return own !== undefined && !later.some((seat) => sharesColumn(state.players, own, seat));
}

/** The current player's part of a win if their column ends on `score`, level with this seat's. */
export function shareOfTie(state: GameState, seat: number, score: number): number {
  if (state.rules.ties === 'shared') return 0.5;
  if (score !== currentPlayer(state).score) return 0;
  const { since } = internalOf(state);
  return (1 + Math.sign(since[seat]! - since[state.current]!)) / 2;
}

/** Whether banking now would give the game away. */
export function isLosingBank(state: GameState): boolean {
  if (!isLastTurn(state)) return false;
  const total = currentPlayer(state).score + state.turn.points;
  return state.players.some(
    ({ score }, seat) =>
      isRival(state, seat) &&
      (score > total || (score === total && shareOfTie(state, seat, total) === 0)),
  );
}
