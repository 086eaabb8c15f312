// A position is a game between two turns. Where a turn's end leads is for the reducer to say.
import { endTurn } from '../../game/table/end-turn.js';
import { exactPointsNeeded } from '../../rulings/exact-target.js';
import { leastBank } from '../../rulings/least-bank.js';
import { columnOf, sharesColumn } from '../../state/columns.js';
import { internalOf, type GameState } from '../../state/state.js';
import type { Place } from '../turn/graph.js';
import { stateAt } from '../turn/model.js';

/** The game after the turn under way has come to this end, which may be one of another table's. */
export function afterTurn(state: GameState, { node, total }: Place): GameState {
  const game = stateAt(state, node, total);
  const overshoots = node.outcome === 'bank' && total > exactPointsNeeded(state);
  endTurn(game, overshoots ? 'overshoot' : node.outcome!);
  return game;
}

/** What this seat has won of a finished game. Partners win together, and level columns share. */
export function shareOf({ players, winners }: GameState, seat: number): number {
  if (!winners.some((winner) => sharesColumn(players, seat, winner))) return 0;
  return 1 / new Set(winners.map((winner) => columnOf(players, winner))).size;
}

/** Rises as a game goes on, unless a column is set back. */
export function progressOf(state: GameState): number {
  const { rules, players, current, round } = state;
  if (rules.rounds) return 2 * round + Number(current !== internalOf(state).first);
  return players.reduce((total, { score }) => total + score, 0);
}

/** All that the rest of the game depends on, but for the turn under way, as the player to act sees it. */
export function positionKey(state: GameState): string {
  const { rules, players, current, round, finalTurns } = state;
  const { first, since } = internalOf(state);
  const seen = (seat: number): number => (seat - current + players.length) % players.length;
  const hasPenalty = rules.game === 'tenThousand' && rules.scorelessPenalty;
  let key = `${rules.rounds ? round : ''};${finalTurns?.map(seen).join() ?? ''};`;
  if (rules.rounds || rules.ending === 'finishRound') key += seen(first);
  for (let offset = 0; offset < players.length; offset++) {
    const seat = (current + offset) % players.length;
    const player = players[seat]!;
    const { score, team, active, scorelessTurns } = player;
    key += active ? `;${score},${leastBank(rules, player)}` : ';';
    if (hasPenalty) key += `,${scorelessTurns}`;
    if (team !== null) key += `t${seen(columnOf(players, seat))}`;
    if (rules.ties !== 'firstToReach') continue;
    // Of two columns that differ now, the one that draws level is always the later.
    key += `f${players.filter((other, at) => other.score === score && since[at]! < since[seat]!).length}`;
  }
  return key;
}
