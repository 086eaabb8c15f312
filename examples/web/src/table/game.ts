import { createMatch, loadMatch, type Match } from 'bank-or-bust';
import * as v from 'valibot';
import {
  chosenRules,
  defaultName,
  diceKindSchema,
  seatKindSchema,
  type DiceKind,
  type SeatKind,
  type Setup,
} from '../setup/setup';
import type { StoredFormat } from '../storage/useStored';

/** The library's match, and the little that only this app knows about it. */
export interface Game {
  readonly match: Match;
  /** Who plays each seat. */
  readonly seats: readonly SeatKind[];
  readonly dice: DiceKind;
}

export function startGame(setup: Setup, seed: string | null): Game {
  const players = setup.seats.map(({ name, kind, team }, seat) => ({
    name: name.trim() || defaultName(kind, seat),
    team: setup.partners ? team : null,
  }));
  return {
    match: createMatch(chosenRules(setup).rules, { players, seed }),
    seats: setup.seats.map(({ kind }) => kind),
    dice: setup.dice,
  };
}

const gameSchema = v.pipe(
  v.object({
    match: v.pipe(
      v.string(),
      v.transform((text): Match => loadMatch(text)),
    ),
    seats: v.array(seatKindSchema),
    dice: diceKindSchema,
  }),
  v.check(
    ({ match, seats }) => seats.length === match.state.players.length,
    'Its seats do not match its players.',
  ),
);

export const storedGame: StoredFormat<Game> = {
  key: 'bank-or-bust.game',
  label: 'saved game',
  read: (text) => v.parse(gameSchema, JSON.parse(text)),
  write: (game) => JSON.stringify({ ...game, match: game.match.save() }),
};
