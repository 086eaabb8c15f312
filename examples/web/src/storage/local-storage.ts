// `localStorage` as an external store. It tells of other tabs' changes too, and what a full or
// forbidden storage refuses is held in memory, so that the app plays on.
import { useSyncExternalStore } from 'react';

const unsaved = new Map<string, string | null>();
const listeners = new Set<() => void>();
let version = 0;

/** Has every component that reads storage look again. */
export function refresh(): void {
  version++;
  for (const listener of listeners) listener();
}

addEventListener('storage', refresh);
// A page that comes back by the browser's Back button has heard no events meanwhile.
addEventListener('pageshow', refresh);

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Renders the component again whenever anything is stored, by this tab or another. */
export const useStorage = (): number => useSyncExternalStore(subscribe, () => version);

export function storedKeys(): string[] {
  try {
    return [...new Set([...Object.keys(localStorage), ...unsaved.keys()])];
  } catch {
    return [...unsaved.keys()];
  }
}

export function readText(key: string): string | null {
  try {
    return unsaved.has(key) ? unsaved.get(key)! : localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** `null` removes the key. */
export function writeText(key: string, text: string | null): void {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  refresh();
}

/** Whether a reload would lose something. */
export const hasUnsaved = (): boolean => unsaved.size > 0;
