// A match's actions, and the way back and forth through them.
import { throwIfRefused } from '../base/game-error.js';
import { deepFreeze } from '../base/values.js';
import type { Face } from '../dice/faces.js';
import { createRoller, type RollerSave } from '../dice/roller.js';
import type { Action } from '../state/actions.js';
import { apply } from '../game/apply.js';
import { refuse } from '../game/legality.js';
import { readAction } from '../game/read-action.js';
import type { GameState } from '../state/state.js';
import { MAX_ACTIONS, MAX_RECORD_LENGTH } from '../stored/limits.js';
import { recordOf, type GameRecord } from '../stored/record.js';
import { damaged, tooLarge } from '../stored/stored.js';

/**
 * Every state of a long game would take a gigabyte, and replaying from the start would make undo ever
 * slower. So every 256th moment is kept, with those near the present, and the rest are replayed.
 */
const STRIDE = 256;

/** Enough for every roll of up to six dice. */
const MAX_SHARED_ACTIONS = 65_536;
const MAX_SHARED_LENGTH = 64;

/** The match after some number of actions, which is its state's `revision`. */
export interface Moment {
  readonly state: GameState;
  /** Where the next dice come from. */
  readonly roller: RollerSave;
  /** What a save up to here is long, at most. */
  readonly saveLength: number;
}

/** An action as it is stored. */
interface Entry {
  readonly action: Action<Face>;
  /** The characters that it takes in a list. */
  readonly length: number;
}

export interface History {
  readonly now: () => Moment;
  readonly canRedo: () => boolean;
  /** Checks and applies an action, in place of those undone. `isDrawn`: its dice are the roller's next. */
  readonly add: (action: unknown, isDrawn: boolean) => void;
  /** Goes to the moment after this many actions, which must be among those added. */
  readonly goTo: (revision: number) => void;
  readonly record: () => GameRecord;
  readonly save: () => string;
}

function draw(from: RollerSave, action: Action<Face>): RollerSave {
  const roller = createRoller(from);
  const isNext =
    action.type === 'roll' &&
    roller.roll(action.dice.length).every((die, index) => die === action.dice[index]);
  if (isNext) return roller.save()!;
  throw damaged('save', 'this is not the roll that its roller gives.');
}

/** Few actions differ, so equal ones share one frozen copy, without `revision` and unset keys. */
function entryFor(checked: Action<Face>, shared: Map<string, Entry>): Entry {
  const unguarded = checked.revision === undefined ? checked : { ...checked, revision: undefined };
  const text = JSON.stringify(unguarded);
  let entry = shared.get(text);
  if (!entry) {
    entry = { action: deepFreeze(JSON.parse(text) as Action<Face>), length: text.length + 1 };
    if (text.length <= MAX_SHARED_LENGTH && shared.size < MAX_SHARED_ACTIONS) {
      shared.set(text, entry);
    }
  }
  return entry;
}

export function createHistory(start: GameState, roller: RollerSave): History {
  const actions: Action<Face>[] = [];
  const drawn: boolean[] = [];
  const lengths: number[] = [];
  const shared = new Map<string, Entry>();
  const moments: (Moment | undefined)[] = [];

  const saveAt = (revision: number): string =>
    JSON.stringify({
      ...recordOf(start, actions.slice(0, revision)),
      undone: actions.slice(revision),
      drawn: [...drawn.keys()].filter((index) => drawn[index]),
      roller,
    });

  let now: Moment = { state: start, roller, saveLength: saveAt(0).length };
  moments.push(now);

  function after(moment: Moment, action: Action<Face>, isDrawn: boolean, length: number): Moment {
    return {
      state: apply(moment.state, action),
      roller: isDrawn ? draw(moment.roller, action) : moment.roller,
      saveLength: moment.saveLength + length,
    };
  }

  function momentAt(revision: number): Moment {
    const last = revision - 1;
    return (moments[revision] ??= after(
      momentAt(last),
      actions[last]!,
      drawn[last]!,
      lengths[last]!,
    ));
  }

  function forget(revision: number): void {
    if (revision % STRIDE !== 0 && revision > 0 && revision < moments.length) {
      moments[revision] = undefined;
    }
  }

  function goTo(revision: number): void {
    const step = Math.sign(revision - now.state.revision);
    for (let at = now.state.revision; at !== revision; at += step) forget(at - step * STRIDE);
    now = momentAt(revision);
  }

  function add(input: unknown, isDrawn: boolean): void {
    const checked = readAction(now.state, input);
    throwIfRefused(refuse(now.state, checked));
    const { revision } = now.state;
    const entry = entryFor(checked, shared);
    const length = entry.length + (isDrawn ? `${revision},`.length : 0);
    const next = after(now, entry.action, isDrawn, length);
    // The limits of loading hold here too, so that whatever is saved can be loaded.
    if (revision === MAX_ACTIONS) throw tooLarge('record', MAX_ACTIONS, 'actions');
    if (next.saveLength > MAX_RECORD_LENGTH) {
      throw tooLarge('save', MAX_RECORD_LENGTH, 'characters (64 MB)');
    }
    if (revision < actions.length) {
      actions.length = drawn.length = lengths.length = revision;
      moments.length = revision + 1;
    }
    actions.push(entry.action);
    drawn.push(isDrawn);
    lengths.push(length);
    moments.push(next);
    goTo(revision + 1);
  }

  return {
    now: () => now,
    canRedo: () => now.state.revision < actions.length,
    add,
    goTo,
    record: () => deepFreeze(recordOf(start, Object.freeze(actions.slice(0, now.state.revision)))),
    save: () => saveAt(now.state.revision),
  };
}
