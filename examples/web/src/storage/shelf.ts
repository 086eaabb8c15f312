// A shelf holds things of one kind, each under a key of its own, so that saving one never touches
// another. Storage is the only truth: nothing is written back from a copy that may have gone stale.
import { readText, storedKeys, useStorage, writeText } from './local-storage';

interface Format<Value> {
  readonly kind: 'game' | 'setup' | 'rules' | 'draft' | 'refused-rules';
  /** Throws if the text is damaged. */
  readonly read: (text: string) => Value;
  readonly write: (value: Value) => string;
}

export interface Item<Value> {
  readonly id: number;
  readonly text: string;
  readonly value: Value;
}

/** Text that could not be read. It stays where it is until the user discards it. */
export interface Damage {
  readonly id: number;
  readonly text: string;
  readonly reason: string;
}

export class Shelf<Value> {
  readonly #format: Format<Value>;
  readonly #prefix: string;
  /** While its text stays the same, a thing stays the same object. */
  readonly #read = new Map<number, Item<Value> | Damage>();

  constructor(format: Format<Value>) {
    this.#format = format;
    this.#prefix = `bank-or-bust.${format.kind}`;
  }

  get kind() {
    return this.#format.kind;
  }

  /** The newest first. */
  ids(): number[] {
    return storedKeys()
      .filter((key) => key.startsWith(this.#prefix) && readText(key) !== null)
      .map((key) => Number(key.slice(this.#prefix.length + 1)))
      .filter(Number.isInteger)
      .sort((a, b) => b - a);
  }

  text(id: number): string | null {
    return readText(this.#keyOf(id));
  }

  get(id: number): Value | undefined {
    const found = this.#open(id);
    return found && 'value' in found ? found.value : undefined;
  }

  /** Opens only the newest `limit`, since a game is replayed to be read. */
  list(limit?: number): { items: Item<Value>[]; damaged: Damage[] } {
    const all = this.ids()
      .slice(0, limit)
      .flatMap((id) => this.#open(id) ?? []);
    return {
      items: all.filter((found) => 'value' in found),
      damaged: all.filter((found) => 'reason' in found),
    };
  }

  put(id: number, value: Value): void {
    const text = this.#format.write(value);
    this.#read.set(id, { id, text, value });
    writeText(this.#keyOf(id), text);
  }

  add(value: Value): number {
    const id = (this.ids()[0] ?? -1) + 1;
    this.put(id, value);
    return id;
  }

  remove(id: number): void {
    writeText(this.#keyOf(id), null);
  }

  /** For a kind of which there is only one, though damaged ones may lie beside it. */
  get only(): Value | undefined {
    return this.list().items[0]?.value;
  }

  /** Changes that one as it is stored at this moment. `undefined` stands for none. */
  update(change: (value: Value | undefined) => Value | undefined): void {
    const [item] = this.list().items;
    const value = change(item?.value);
    if (value === undefined) return item && this.remove(item.id);
    if (item) this.put(item.id, value);
    else this.add(value);
  }

  /** The first has no number in its key, as in release 1.0.0, which kept one of each kind. */
  #keyOf(id: number): string {
    return id === 0 ? this.#prefix : `${this.#prefix}.${id}`;
  }

  #open(id: number): Item<Value> | Damage | undefined {
    const text = this.text(id);
    if (text === null) return undefined;
    if (this.#read.get(id)?.text !== text) this.#read.set(id, this.#parse(id, text));
    return this.#read.get(id);
  }

  #parse(id: number, text: string): Item<Value> | Damage {
    try {
      return { id, text, value: this.#format.read(text) };
    } catch (error) {
      return { id, text, reason: error instanceof Error ? error.message : String(error) };
    }
  }
}

/** The shelf, for a component that renders again when it changes. */
export function useShelf<Value>(shelf: Shelf<Value>): Shelf<Value> {
  useStorage();
  return shelf;
}
