import { GameError, throwIfRefused } from '../base/game-error.js';
import { isList, isRecord, NONE, show } from '../base/values.js';
import { defineRules } from '../rules/define-rules.js';
import type { HogInput, PigInput, RulesInput, TenThousandInput } from '../rules/input-types.js';
import { nearest } from '../base/suggest.js';
import type { HogRules, PigRules, Rules, TenThousandRules } from '../rules/types.js';
import { fullSet } from '../scoring/judge.js';
import type { PlayerInput } from '../state/actions.js';
import { turnOf } from '../state/draft.js';
import {
  headStartOf,
  newPlayer,
  refuseNewcomer,
  refuseOutside,
  refuseSeatCount,
} from './seating.js';
import type { GameState, Internal, Player } from '../state/state.js';

/** Who plays, and who starts. */
export interface GameOptions {
  /** A count ("Player 1", …), or a list of names or players: 1 to 100. */
  readonly players: number | readonly (string | PlayerInput)[];
  /** The starting seat, 0 by default. */
  readonly first?: number | undefined;
}

const PLAYER_KEYS = ['name', 'id', 'team', 'score'];

function asPlayerInput(entry: unknown): PlayerInput {
  const input = isRecord(entry) ? { ...entry } : { name: entry };
  const key = Object.keys(input).find((name) => !PLAYER_KEYS.includes(name));
  if (key === undefined) return input as PlayerInput;
  const message = `A player has only ${PLAYER_KEYS.join(', ')}; found ${show(key)}.`;
  throw new GameError('invalid_setup', message, { key });
}

/** Other keys are let be, so that a record or a suggested table can serve as the options. */
export function assertNoTypo(options: object | undefined, known: readonly string[]): void {
  for (const key in options) {
    const suggestion = nearest(key, known);
    if (suggestion && suggestion !== key) {
      const message = `Unknown option ${show(key)}. Did you mean "${suggestion}"?`;
      throw new GameError('invalid_setup', message, { key, suggestion });
    }
  }
}

export function seatPlayers(players: unknown, rules: Rules): Player[] {
  const count = isList(players) ? players.length : players;
  throwIfRefused(refuseSeatCount(count));
  const inputs: PlayerInput[] = [];
  for (let seat = 0; seat < (count as number); seat++) {
    const input = asPlayerInput(isList(players) ? players[seat] : `Player ${seat + 1}`);
    throwIfRefused(refuseNewcomer(input, inputs, rules));
    inputs.push(input);
  }
  return inputs.map((input) => newPlayer(input, input.score ?? headStartOf(inputs, input.team)));
}

/**
 * Starts a game under any rules.
 *
 * @example
 * ```js
 * import { createGame } from 'bank-or-bust';
 *
 * const game = createGame('farkle', { players: ['Ann', { name: 'Bo', score: 500 }], first: 1 });
 * game.players[game.current].name; // => 'Bo'
 * ```
 * @throws {@link RulesError} for bad rules, and {@link GameError} `invalid_setup` for a bad table.
 */
export function createGame(rules: PigInput, options: GameOptions): GameState<PigRules>;
/** Starts a game of Hog. */
export function createGame(rules: HogInput, options: GameOptions): GameState<HogRules>;
/** Starts a game of 10,000. */
export function createGame(
  rules: TenThousandInput,
  options: GameOptions,
): GameState<TenThousandRules>;
/** Starts whichever game the rules name. */
export function createGame(rules: RulesInput, options: GameOptions): GameState;
export function createGame(
  input: RulesInput,
  options: Partial<GameOptions> | undefined,
): GameState {
  const rules = defineRules(input);
  assertNoTypo(options, ['players', 'first']);
  const players = seatPlayers(options?.players, rules);
  const firstSeat = options?.first ?? 0;
  throwIfRefused(refuseOutside('The first seat', firstSeat, 0, players.length - 1));
  const first = firstSeat + 0;
  const internal: Internal = {
    first,
    stage: 'fresh',
    since: players.map(() => 0),
    offerKept: NONE,
  };
  return {
    version: 1,
    revision: 0,
    rules,
    players,
    current: first,
    round: 1,
    phase: 'roll',
    turn: turnOf(0, fullSet(rules)),
    offer: null,
    finalTurns: null,
    winners: NONE,
    endReason: null,
    events: [{ type: 'turnStarted', player: first, round: 1 }],
    internal,
  };
}
