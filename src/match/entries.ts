// What a save lists, as it is stored, and the room that it takes there.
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

function withoutUnset<Fields extends object>(fields: Fields): Fields {
  const copy: Partial<Fields> = {};
  for (const key in fields) if (fields[key] !== undefined) copy[key] = fields[key];
  return copy as Fields;
}

function entryOf(deed: Deed, text: string): Entry {
  const whole = deed.type === 'amend' ? { ...deed, entry: withoutUnset(deed.entry) } : deed;
  return { deed: withoutUnset(whole), length: text.length + 1, brackets: bracketsIn(text) };
}

/** Few actions differ, so equal ones share one entry. */
export function createEntries(): (checked: Deed) => Entry {
  const shared = new Map<string, Entry>();
  return (deed) => {
    const text = JSON.stringify(deed);
    if (text.length > MAX_SHARED_LENGTH) return entryOf(deed, text);
    let entry = shared.get(text);
    if (!entry) {
      entry = entryOf(deed, text);
      if (shared.size < MAX_SHARED_ENTRIES) shared.set(text, entry);
    }
    return entry;
  };
}
