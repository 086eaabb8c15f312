// What a save lists, as it is stored, and the room that it takes there.
import { deepFreeze } from '../base/values.js';
import type { Face } from '../dice/faces.js';
import type { Action } from '../state/actions.js';
import type { Amendment } from '../stored/amendment.js';
import { bracketsIn } from '../stored/stored.js';

/** Enough for every roll of up to six dice. */
const MAX_SHARED_ENTRIES = 65_536;
const MAX_SHARED_LENGTH = 64;

export type Deed = Action<Face> | Amendment;

export interface Entry {
  readonly deed: Deed;
  /** The characters that it takes in a list. */
  readonly length: number;
  readonly brackets: number;
}

/** Few actions differ, so equal ones share one frozen copy, without unset keys. */
export function createEntries(): (deed: Deed) => Entry {
  const shared = new Map<string, Entry>();
  return (deed) => {
    const text = JSON.stringify(deed);
    let entry = shared.get(text);
    if (entry) return entry;
    const copy = deepFreeze(JSON.parse(text) as Deed);
    entry = { deed: copy, length: text.length + 1, brackets: bracketsIn(text) };
    if (text.length <= MAX_SHARED_LENGTH && shared.size < MAX_SHARED_ENTRIES) {
      shared.set(text, entry);
    }
    return entry;
  };
}
