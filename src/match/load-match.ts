import { isRecord, isWholeIn, show } from '../base/values.js';
import type { RollerSave } from '../dice/roller.js';
import type { Rules } from '../rules/types.js';
import { startOfDice } from './create-match.js';
import { createHistory, type History } from './history.js';
import { MAX_ACTIONS } from '../stored/limits.js';
import { matchOf, type Match } from './match.js';
import {
  forEachAction,
  readList,
  readRecord,
  type GameRecord,
  type OpenRecord,
} from '../stored/record.js';
import { damaged, tooLarge } from '../stored/stored.js';

/** For each of `count` actions, whether the roller gave its dice. */
function readDrawn(places: readonly unknown[], count: number): Uint8Array {
  const drawn = new Uint8Array(count);
  let previous = -1;
  for (let index = 0; index < places.length; index++) {
    const place = places[index];
    if (!isWholeIn(place, previous + 1, count - 1)) {
      const fault = `drawn must list indexes of actions, ascending; found ${show(place)}.`;
      throw damaged('save', fault, { path: ['drawn', index] });
    }
    drawn[place] = 1;
    previous = place;
  }
  return drawn;
}

function fromSave({ stored, start, actions }: OpenRecord): History {
  const { roller } = stored;
  if (!isRecord(roller)) {
    const fault = `roller must be a roller’s save; found ${show(roller)}.`;
    throw damaged('save', fault, { path: ['roller'] });
  }
  const all = actions.concat(readList('save', stored, 'undone'));
  if (all.length > MAX_ACTIONS) throw tooLarge('save', MAX_ACTIONS, 'actions');
  const drawn = readDrawn(readList('save', stored, 'drawn'), all.length);
  const history = createHistory(start, startOfDice(roller as unknown as RollerSave));
  forEachAction(all, (action, index) => history.add(action, drawn[index] === 1));
  history.goTo(actions.length);
  return history;
}

function fromRecord({ start, actions }: OpenRecord): History {
  const history = createHistory(start, startOfDice());
  forEachAction(actions, (action) => history.add(action, false));
  return history;
}

/**
 * Goes on from a record, with fresh dice, or from a save, with its undo history and its dice.
 *
 * @example
 * ```js
 * import { createMatch, loadMatch } from 'bank-or-bust';
 *
 * const match = createMatch('pig', { players: ['Ann', 'Bo'] });
 * match.roll();
 * const loaded = loadMatch(match.save());
 * loaded.canUndo; // => true
 * loaded.roll().events[0].dice[0] === match.roll().events[0].dice[0]; // => true
 * ```
 * @throws {@link GameError} as {@link replay} does.
 */
export function loadMatch<R extends Rules>(textOrRecord: GameRecord<R>): Match<R>;
/** Checks and opens whatever claims to be a save or a record, as text or parsed. */
export function loadMatch(textOrRecord: unknown): Match;
export function loadMatch(textOrRecord: unknown): Match {
  return matchOf(
    readRecord(textOrRecord, (record) => (record.kind === 'save' ? fromSave : fromRecord)(record)),
  );
}
