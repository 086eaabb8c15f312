import type { Face, GameEvent, GameState } from 'bank-or-bust';
import { positionsOf } from '../dice/positions';
import type { History } from './useHistory';

export const findEvent = <Type extends GameEvent['type']>(state: GameState, type: Type) =>
  state.events.find((event): event is Extract<GameEvent, { type: Type }> => event.type === type);

/** What lies on the felt. */
export interface Scene {
  /** The last roll, while it is still of interest. */
  readonly dice: readonly Face[];
  /** The revision of that roll: the dice tumble when it changes. */
  readonly rolledAt: number;
  /** The positions of the dice that have gone to the tray. */
  readonly taken: readonly number[];
  /** The keeps that have been set aside, or in Pig the turn's earlier rolls. */
  readonly tray: readonly (readonly Face[])[];
}

function earlierRollsOfTurn(history: History): Scene['tray'] {
  const start = history.findLastIndex(
    (state, revision) => revision < history.length - 1 && findEvent(state, 'turnStarted'),
  );
  return history
    .slice(start + 1, -1)
    .map((state) => findEvent(state, 'rolled')?.dice)
    .filter((dice) => dice !== undefined);
}

/** A state has already passed the dice on after a bust, so the roll to show comes from its events. */
export function sceneOf(history: History): Scene {
  const state = history.at(-1)!;
  const { revision, turn } = state;
  const kept = findEvent(state, 'kept');
  if (kept) {
    const dice = history.at(-2)!.turn.roll!;
    return { dice, rolledAt: revision - 1, taken: positionsOf(kept.dice, dice), tray: turn.kept };
  }
  const dice = turn.roll ?? findEvent(state, 'rolled')?.dice ?? [];
  const tray =
    state.rules.game === 'pig' && dice.length > 0
      ? earlierRollsOfTurn(history)
      : (findEvent(state, 'busted')?.kept ?? turn.kept);
  return { dice, rolledAt: revision, taken: [], tray };
}
