// What a save lists, as it is stored, and the room that it takes there.
import type { Face } from '../dice/faces.js';
import type { Action } from '../state/actions.js';
import type { Amendment } from '../stored/amendment.js';
import { bracketsIn } from '../stored/stored.js';

/** Enough for every roll of up to six dice. */
const MAX_SHARED_ITEMS = 65_536;
const MAX_SHARED_LENGTH = 64;

export type LogItem = Action<Face> | Amendment;

export interface SizedItem {
  readonly item: LogItem;
  /** The characters that it takes in a list. */
  readonly length: number;
  readonly brackets: number;
}

function withoutUnset<Fields extends object>(fields: Fields): Fields {
  const copy: Partial<Fields> = {};
  for (const key in fields) if (fields[key] !== undefined) copy[key] = fields[key];
  return copy as Fields;
}

function sizedOf(item: LogItem, text: string): SizedItem {
  const whole = item.type === 'amend' ? { ...item, entry: withoutUnset(item.entry) } : item;
  return { item: withoutUnset(whole), length: text.length + 1, brackets: bracketsIn(text) };
}

/** Few actions differ, so equal ones share one copy. */
export function createSizer(): (checked: LogItem) => SizedItem {
  const shared = new Map<string, SizedItem>();
  return (item) => {
    const text = JSON.stringify(item);
    if (text.length > MAX_SHARED_LENGTH) return sizedOf(item, text);
    let sized = shared.get(text);
    if (!sized) {
      sized = sizedOf(item, text);
      if (shared.size < MAX_SHARED_ITEMS) shared.set(text, sized);
    }
    return sized;
  };
}
