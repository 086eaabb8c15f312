import { GameError } from '../base/game-error.js';
import { isRecord, show } from '../base/values.js';
import type { GameEvent, GameOverEvent, ScoreChangedEvent } from '../state/events.js';
import { assertState } from '../state/assert-state.js';
import type { GameState } from '../state/state.js';

const nameOf = (state: GameState, seat: number): string =>
  state.players[seat]?.name ?? `Player ${seat + 1}`;

const losing = (lost: number): string => (lost > 0 ? ` and loses ${lost}` : '');

const notAnEvent = (found: unknown): GameError =>
  new GameError('invalid_record', `Expected one of a state’s events; found ${show(found)}.`);

function describeScore({ reason, delta, score }: ScoreChangedEvent, name: string): string {
  switch (reason) {
    case 'bank':
      return `${name} now has ${score}.`;
    case 'wipe':
      return `${name} is wiped out: ${-delta} banked points are gone.`;
    case 'penalty':
      return `${name} pays a penalty of ${-delta} for scoreless turns and now has ${score}.`;
    case 'gift':
      return `${name} is given ${delta} and now has ${score}.`;
    case 'bustScore':
      return `${name} gets ${delta} for the bust and now has ${score}.`;
    case 'adjust':
      return `${name}’s score is corrected from ${score - delta} to ${score}.`;
  }
}

function describeEnd({ winners, reason }: GameOverEvent, state: GameState): string {
  if (winners.length === 0) return 'Everyone has left, so the game ends without a winner.';
  const names = new Intl.ListFormat('en-GB').format(winners.map((seat) => nameOf(state, seat)));
  const win = `${names} ${winners.length === 1 ? 'wins' : 'win'}`;
  if (reason === 'instantWin') return `${win} outright with that roll.`;
  if (reason === 'lastStanding') return `${win}, since everyone else has left.`;
  return reason === 'rounds' ? `That was the last round. ${win}.` : `${win}.`;
}

/**
 * An event as an English sentence. Names stand in it as they were given, so show it as text.
 *
 * @example
 * ```js
 * import { createGame, describeEvent, reduce } from 'bank-or-bust';
 *
 * const game = reduce(createGame('pig', { players: ['Ann', 'Bo'] }), { type: 'roll', dice: [4] });
 * describeEvent(game.events[0], game); // => 'Ann rolls 4.'
 * ```
 */
export function describeEvent(event: GameEvent, state: GameState): string {
  assertState(state);
  if (!isRecord(event)) throw notAnEvent(event);
  if (event.type === 'gameOver') return describeEnd(event, state);
  const name = nameOf(state, event.player);
  switch (event.type) {
    case 'turnStarted':
      return `It is ${name}’s turn, in round ${event.round}.`;
    case 'rolled':
      return `${name} rolls ${event.dice.join(' ')}.`;
    case 'kept':
      return `${name} keeps ${event.dice.join(' ')} for ${event.points}.`;
    case 'hotDice':
      return `${name} has hot dice: the full set comes back.`;
    case 'pickedUp':
      return `${name} picks up ${event.diceLeft} ${event.diceLeft === 1 ? 'die' : 'dice'} and ${event.points} points.`;
    case 'banked':
      return `${name} banks ${event.points}.`;
    case 'busted':
      return `${name} busts${losing(event.lost)}.`;
    case 'overshot':
      return `${name} goes past the target${losing(event.lost)}.`;
    case 'skipped':
      return `${name} skips the turn${losing(event.lost)}.`;
    case 'scoreChanged':
      return describeScore(event, name);
    case 'targetReached':
      return `${name} has reached the target.`;
    case 'joined':
      return `${name} joins the game.`;
    case 'left':
      return `${name} leaves the game.`;
    default:
      throw notAnEvent(event);
  }
}
