import { useCallback, useState } from 'react';

/** Something that the app keeps in `localStorage`. */
export interface StoredFormat<Value> {
  readonly key: string;
  /** What a message calls it. */
  readonly label: string;
  /** Throws if the text is damaged. */
  readonly read: (text: string) => Value;
  readonly write: (value: Value) => string;
}

export interface Damage {
  readonly text: string;
  readonly reason: string;
}

export interface StorageStatus {
  readonly label: string;
  /** Stored text that could not be read. Nothing is written over it until it is discarded. */
  readonly damage: Damage | null;
  readonly discard: () => void;
  /** Whether the last write failed, because storage is full or off. */
  readonly writeFailed: boolean;
}

export interface Stored<Value> extends StorageStatus {
  readonly value: Value | null;
  readonly set: (value: Value | null) => void;
}

function readText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function save<Value>({ key, write }: StoredFormat<Value>, value: Value | null): boolean {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, write(value));
    return true;
  } catch {
    return false;
  }
}

function load<Value>({ key, read }: StoredFormat<Value>): { value?: Value; damage?: Damage } {
  const text = readText(key);
  if (text === null) return {};
  try {
    return { value: read(text) };
  } catch (error) {
    return { damage: { text, reason: error instanceof Error ? error.message : String(error) } };
  }
}

/** State that outlives a reload where storage allows it, and works all the same where not. */
export function useStored<Value>(format: StoredFormat<Value>): Stored<Value> {
  const [loaded] = useState(() => load(format));
  const [value, setValue] = useState<Value | null>(loaded.value ?? null);
  const [damage, setDamage] = useState(loaded.damage ?? null);
  const [writeFailed, setWriteFailed] = useState(false);

  const set = useCallback(
    (next: Value | null) => {
      setValue(next);
      if (!damage) setWriteFailed(!save(format, next));
    },
    [format, damage],
  );

  function discard() {
    setDamage(null);
    setWriteFailed(!save(format, value));
  }

  return { label: format.label, value, set, damage, discard, writeFailed };
}
