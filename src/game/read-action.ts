import { GameError, type GameErrorDetails } from '../base/game-error.js';
import { MAX_SCORE } from '../base/limits.js';
import {
  isRecord,
  isWhole,
  isWholeIn,
  mustBe,
  show,
  wholeFrom,
  type UnknownRecord,
} from '../base/values.js';
import { readDice, type Face } from '../dice/faces.js';
import type { Action } from '../state/actions.js';

const TYPES = [
  'roll',
  'keep',
  'bank',
  'pickUp',
  'skip',
  'enterTurn',
  'enterBust',
  'leave',
  'join',
  'adjust',
];

// A switch, because looking the keys up in a table took a quarter of the time of a whole action.
export function actionTakes(type: string, key: string): boolean {
  switch (key) {
    case 'type':
    case 'revision':
    case 'meta':
      return true;
    case 'player':
      return type !== 'join';
    case 'dice':
      return type === 'roll' || type === 'keep';
    case 'points':
      return type === 'keep' || type === 'enterTurn';
    case 'wipe':
      return type === 'enterBust';
    case 'score':
      return type === 'join' || type === 'adjust';
    default:
      return type === 'join' && ['name', 'id', 'team'].includes(key);
  }
}

function invalid(key: string, expected: string, found: unknown, details?: GameErrorDetails): never {
  throw new GameError('invalid_action', mustBe(key, expected, found), { key, ...details });
}

// Adding 0 turns -0, which JSON cannot hold, into 0.
export const readWhole = (key: string, value: unknown): number =>
  isWhole(value) ? value + 0 : invalid(key, 'a whole number', value);

export const readOptionalWhole = (key: string, value: unknown): number | undefined =>
  value === undefined ? value : readWhole(key, value);

const readText = (key: string, value: unknown): string =>
  typeof value === 'string' ? value : invalid(key, 'text', value);

const readOptionalText = (key: string, value: unknown): string | undefined =>
  value === undefined || value === null ? undefined : readText(key, value);

export function assertType(
  input: unknown,
  types: readonly unknown[],
): asserts input is UnknownRecord {
  if (!isRecord(input)) {
    throw new GameError('invalid_action', mustBe('An action', 'an object', input));
  }
  if (!types.includes(input.type)) invalid('type', `one of ${types.join(', ')}`, input.type);
}

/** A key that the type does not have is refused, so that a misspelt guard cannot pass unseen. */
export const strayKey = (type: string, key: string): GameError =>
  new GameError('invalid_action', `${show(type)} takes no ${show(key)}.`, { key });

/** A checked copy of an action, without what is ignored. Whether it is legal now is not asked here. */
export function readAction(input: unknown): Action<Face> {
  assertType(input, TYPES);
  const type = input.type as Action['type'];
  // Sharing this loop with readMove, through a callback, makes every action about 15% slower.
  for (const key in input) if (!actionTakes(type, key)) throw strayKey(type, key);
  const revision = readOptionalWhole('revision', input.revision);
  const player = readOptionalWhole('player', input.player);
  switch (type) {
    case 'roll':
    case 'keep':
      return { type, revision, player, dice: readDice(input.dice) };
    case 'enterTurn': {
      const { points } = input;
      if (isWholeIn(points, 1, MAX_SCORE)) return { type, revision, player, points };
      const range = { min: 1, max: MAX_SCORE };
      return invalid('points', wholeFrom(1, MAX_SCORE), points, range);
    }
    case 'enterBust': {
      const { wipe } = input;
      if (wipe === undefined || typeof wipe === 'boolean') return { type, revision, player, wipe };
      return invalid('wipe', 'true or false', wipe);
    }
    case 'leave':
      return { type, revision, player: readWhole('player', player) };
    case 'adjust':
      return {
        type,
        revision,
        player: readWhole('player', player),
        score: readWhole('score', input.score),
      };
    case 'join':
      return {
        type,
        revision,
        name: readText('name', input.name),
        id: readOptionalText('id', input.id),
        team: readOptionalText('team', input.team),
        score: readOptionalWhole('score', input.score),
      };
    default:
      return { type, revision, player };
  }
}
