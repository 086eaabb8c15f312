// Changes to the table in mid-game: whether each can be, and what it does.
import type { Refusal } from '../base/game-error.js';
import { MAX_SCORE } from '../base/limits.js';
import type { AdjustAction, JoinAction, LeaveAction } from '../state/actions.js';
import { activeSeats, activeSeatsOfColumn, setColumn, sharesColumn } from '../state/columns.js';
import { setSince, type Draft } from '../state/draft.js';
import { finish, passDice } from './ending.js';
import {
  badSetup,
  isInTeam,
  newPlayer,
  refuseNewcomer,
  refuseOutside,
  refuseScore,
} from './seating.js';
import { internalOf, type GameState } from '../state/state.js';

export function refuseTableChange(
  state: GameState,
  action: LeaveAction | JoinAction | AdjustAction,
): Refusal | null {
  const { players, rules } = state;
  if (action.type !== 'leave' && state.finalTurns) {
    return badSetup(`It is too late to ${action.type}: the target has been reached.`);
  }
  if (action.type === 'join') return refuseNewcomer(action, players, rules);

  const seat = action.player;
  if (!players[seat]) return refuseOutside('The seat', seat, 0, players.length - 1);
  if (action.type === 'leave') {
    return players[seat].active ? null : badSetup('That player has already left.');
  }
  if (internalOf(state).stage !== 'fresh' && sharesColumn(players, seat, state.current)) {
    return badSetup('A score cannot be corrected during its own turn.');
  }
  const allowNegative = rules.game === 'tenThousand' && rules.allowNegative;
  return refuseScore(action.score, allowNegative ? -MAX_SCORE : 0, rules);
}

export function leave(game: Draft, seat: number): void {
  const players = game.players.map((player, other) =>
    other === seat ? { ...player, active: false } : player,
  );
  game.players = players;
  game.events.push({ type: 'left', player: seat });

  const rest = activeSeats(players);
  if (rest.length === 0) return finish(game, rest, 'abandoned');
  const columnIsGone = activeSeatsOfColumn(players, seat).length === 0;
  if (columnIsGone && rest.every((other) => sharesColumn(players, rest[0]!, other))) {
    return finish(game, rest, 'lastStanding');
  }
  if (seat === game.current) return passDice(game);
  if (game.finalTurns?.includes(seat)) {
    game.finalTurns = game.finalTurns.filter((other) => other !== seat);
  }
}

export function join(game: Draft, action: JoinAction): void {
  const { players, internal } = game;
  const player = newPlayer(action, action.score);
  const partner = players.findIndex((other) => isInTeam(other, action.team));
  const { score, opened, scorelessTurns } = players[partner] ?? player;
  game.players = [...players, { ...player, score, opened, scorelessTurns }];
  setSince(game, [...internal.since, internal.since[partner] ?? game.revision]);
  game.events.push({ type: 'joined', player: players.length });
}

export function adjust(game: Draft, { player, score }: AdjustAction): void {
  setColumn(game, player, 'adjust', score, score > 0 || game.players[player]!.opened);
}
