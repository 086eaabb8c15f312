import { refusal, type Refusal } from '../base/game-error.js';
import { MAX_SCORE, MAX_SEATS } from '../base/limits.js';
import { isName, isWholeIn, mustBe, show, wholeFrom } from '../base/values.js';
import { text } from '../rules/option-schema.js';
import type { Rules } from '../rules/types.js';
import type { PlayerInput } from '../state/actions.js';
import type { Player } from '../state/state.js';

export const badSetup = (message: string, details?: Refusal['details']): Refusal =>
  refusal('invalid_setup', message, details);

export function refuseOutside(
  what: string,
  value: unknown,
  min: number,
  max: number,
): Refusal | null {
  return isWholeIn(value, min, max)
    ? null
    : badSetup(mustBe(what, wholeFrom(min, max), value), { min, max });
}

export const refuseSeatCount = (count: unknown): Refusal | null =>
  refuseOutside('The number of players', count, 1, MAX_SEATS);

/** A head start or a correction stays below the target: only play may end a game. */
export const refuseScore = (score: unknown, min: number, { target }: Rules): Refusal | null =>
  refuseOutside('The score', score, min, target === null ? MAX_SCORE : target - 1);

const refuseText = (key: string, value: unknown): Refusal | null =>
  isName(value)
    ? null
    : badSetup(mustBe(`A player’s ${key}`, text.expected, value), { ...text.details });

export const isInTeam = (player: PlayerInput, team: PlayerInput['team']): boolean =>
  typeof team === 'string' && player.team === team;

/** Whether this player may sit down beside those, at the start of a game or later. */
export function refuseNewcomer(
  { name, id, team, score }: PlayerInput,
  seated: readonly PlayerInput[],
  rules: Rules,
): Refusal | null {
  const refused =
    refuseSeatCount(seated.length + 1) ??
    refuseText('name', name) ??
    refuseText('id', id ?? '') ??
    refuseText('team', team ?? '') ??
    (score === undefined ? null : refuseScore(score, 0, rules));
  if (refused) return refused;
  if (typeof id === 'string' && seated.some((player) => player.id === id)) {
    return badSetup(`The id ${show(id)} is taken.`);
  }
  const shared = headStartOf(seated, team);
  if (score !== undefined && shared !== undefined && score !== shared) {
    return badSetup(`Team ${show(team)} shares one score: it has ${shared}, not ${score}.`);
  }
  return null;
}

/** The score that any of this team's players has or gives. */
export const headStartOf = (
  players: readonly PlayerInput[],
  team: PlayerInput['team'],
): number | undefined =>
  players.find((player) => isInTeam(player, team) && player.score !== undefined)?.score;

export function newPlayer({ name, id = null, team = null }: PlayerInput, headStart = 0): Player {
  // JSON has no -0, and a state must survive it unchanged.
  const score = headStart + 0;
  return { name, id, team, score, opened: score > 0, scorelessTurns: 0, active: true };
}
