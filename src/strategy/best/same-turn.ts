// A plan outlives the call that made it, and the caller's state may not: a store revokes its drafts,
// or changes its state in place. So a plan holds a copy, and is found again by content.
import { internalOf, type GameState, type Player } from '../../state/state.js';
import type { Rules } from '../../rules/types.js';

export function copyOf(state: GameState, rules: Rules): GameState {
  const copy = JSON.parse(JSON.stringify({ ...state, rules: null, events: [] })) as GameState;
  return Object.assign(copy, { rules });
}

const isSameSeat = (a: Player, b: Player): boolean =>
  a.score === b.score &&
  a.opened === b.opened &&
  a.scorelessTurns === b.scorelessTurns &&
  a.active === b.active &&
  a.team === b.team;

function isSameList<Item>(
  a: readonly Item[] | null,
  b: readonly Item[] | null,
  isSame: (a: Item, b: Item) => boolean = Object.is,
): boolean {
  if (!a || !b) return a === b;
  return a.length === b.length && a.every((item, index) => isSame(item, b[index]!));
}

/** Whether two states of the same rules differ only in how far the turn has come. */
export const isSameTurn = (a: GameState, b: GameState): boolean =>
  a.current === b.current &&
  a.round === b.round &&
  isSameList(a.players, b.players, isSameSeat) &&
  isSameList(a.finalTurns, b.finalTurns) &&
  isSameList(internalOf(a).since, internalOf(b).since) &&
  internalOf(a).first === internalOf(b).first;
