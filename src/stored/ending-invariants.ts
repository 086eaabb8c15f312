// Whether a stored state's order of play, and its end, are ones that its rules can lead to.
import { playsLaterThisRound } from '../state/turn-order.js';
import { leaders, winnersAtEnd } from '../rulings/ties.js';
import { activeSeats, activeSeatsOfColumn, isOneColumn } from '../state/columns.js';
import { seatsAfter } from '../state/turn-order.js';
import type { EndReason } from '../state/events.js';
import { currentPlayer, type GameState } from '../state/state.js';
import { demand, same } from './readers.js';

const isLastStanding = ({ players }: GameState): boolean =>
  isOneColumn(players, activeSeats(players)) && !isOneColumn(players, [...players.keys()]);

const ownColumn = ({ players, current }: GameState): number[] =>
  activeSeatsOfColumn(players, current);

/** Who has won, if the game can have ended for this reason. */
export const WINNERS: Record<EndReason, (state: GameState) => readonly number[] | false | null> = {
  target: (state) => state.finalTurns && winnersAtEnd(state),
  rounds: (state) => state.round === state.rules.rounds && winnersAtEnd(state),
  instantWin: (state) =>
    state.rules.game === 'tenThousand' &&
    state.rules.instantWin &&
    currentPlayer(state).active &&
    ownColumn(state),
  lastStanding: (state) => isLastStanding(state) && activeSeats(state.players),
  abandoned: ({ players }) => activeSeats(players).length === 0 && [],
  houseRule: (state) => !!state.rules.houseRules && ownColumn(state),
  called: (state) => leaders(state),
};

function checkFinished(state: GameState): void {
  const { endReason, players } = state;
  const winners = endReason && WINNERS[endReason](state);
  const needsWinner =
    activeSeats(players).length > 0 || (endReason !== 'abandoned' && endReason !== 'houseRule');
  demand(
    winners && winners.length > 0 === needsWinner,
    ['endReason'],
    'is not how this game can have ended',
  );
  demand(same(state.winners, winners), ['winners'], 'are not those who won');
  demand(!state.finalTurns?.length, ['finalTurns'], 'must be empty once the game is over');
}

function checkOrderOfPlay(state: GameState): void {
  const { players, rules, current, finalTurns } = state;
  demand(state.endReason === null, ['endReason'], 'must be null until the game is over');
  demand(state.winners.length === 0, ['winners'], 'must be empty until the game is over');
  demand(currentPlayer(state).active, ['current'], 'is a player who has left');
  demand(!isLastStanding(state), ['phase'], 'must be "over" once all other columns have left');
  if (!finalTurns) return;

  const others = seatsAfter(players, current).slice(0, -1);
  const owed =
    rules.ending === 'finishRound'
      ? others.filter((seat) => playsLaterThisRound(state, seat))
      : others.slice(0, Math.max(finalTurns.length - 1, 0));
  const isInOrder = rules.ending !== 'immediate' && same(finalTurns, [current, ...owed]);
  demand(isInOrder, ['finalTurns'], 'are not the seats still to play');
}

export function checkEnding(state: GameState): void {
  if (state.phase === 'over') checkFinished(state);
  else checkOrderOfPlay(state);
}
