import { NONE } from '../base/values.js';
import { fullSet } from '../scoring/judge.js';
import { activeSeats, seatsAfter } from '../state/columns.js';
import { setStage, turnOf, type Draft } from '../state/draft.js';
import type { EndReason } from '../state/events.js';
import { currentPlayer, internalOf, type GameState } from '../state/state.js';

export function finish(game: Draft, winners: readonly number[], reason: EndReason): void {
  game.phase = 'over';
  game.turn = turnOf(0, 0);
  game.offer = null;
  game.finalTurns &&= NONE;
  game.winners = winners;
  game.endReason = reason;
  setStage(game, 'fresh');
  game.events.push({ type: 'gameOver', winners, reason });
}

function highestBy(seats: number[], value: (seat: number) => number): number[] {
  const highest = Math.max(...seats.map(value));
  return seats.filter((seat) => value(seat) === highest);
}

export function leaders(state: GameState): number[] {
  const { players, rules } = state;
  const { since } = internalOf(state);
  const level = highestBy(activeSeats(players), (seat) => players[seat]!.score);
  return rules.ties === 'shared' ? level : highestBy(level, (seat) => -since[seat]!);
}

/** Whether this seat plays later in a round than that one, by default the current seat. */
export function playsLaterThisRound(state: GameState, seat: number, than = state.current): boolean {
  const count = state.players.length;
  const { first } = internalOf(state);
  return (seat - first + count) % count > (than - first + count) % count;
}

/** Starts the end of the game if the current player's column is the first at the target. */
export function checkTarget(game: Draft): void {
  const { rules, current } = game;
  if (game.finalTurns || rules.target === null || currentPlayer(game).score < rules.target) return;
  const isOwedTurn = (seat: number): boolean =>
    rules.ending === 'lastTurn' ? seat !== current : playsLaterThisRound(game, seat);
  const owed =
    rules.ending === 'immediate' ? [] : seatsAfter(game.players, current).filter(isOwedTurn);
  game.finalTurns = [current, ...owed];
  game.events.push({ type: 'targetReached', player: current });
}

/** Gives the dice to the next seat, or ends the game if no turn is left to play. */
export function passDice(game: Draft): void {
  const { players, rules } = game;
  game.finalTurns &&= game.finalTurns.slice(1);
  if (game.finalTurns?.length === 0) return finish(game, leaders(game), 'target');

  let next = game.current;
  do next = (next + 1) % players.length;
  while (!players[next]!.active);
  if (!playsLaterThisRound(game, next)) {
    if (game.round === rules.rounds) return finish(game, leaders(game), 'rounds');
    game.round++;
  }
  game.current = next;
  game.phase = 'roll';
  game.offer = null;
  // A turn in which nothing happened is still as good as new.
  if (game.turn.points > 0 || game.turn.roll) game.turn = turnOf(0, fullSet(rules));
  setStage(game, 'fresh');
  game.events.push({ type: 'turnStarted', player: next, round: game.round });
}
