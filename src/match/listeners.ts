import { GameError } from '../base/game-error.js';
import { show } from '../base/values.js';

interface Subscription<Value> {
  readonly listener: (value: Value) => void;
}

export interface Listeners<Value> {
  readonly subscribe: (listener: (value: Value) => void) => () => void;
  /** Tells every listener, even if some throw; then throws the first of their errors. */
  readonly announce: (value: Value) => void;
}

export function createListeners<Value>(): Listeners<Value> {
  const subscriptions = new Set<Subscription<Value>>();
  // What a listener causes waits here, so that all hear of changes in order and the stack stays flat.
  const waiting: { value: Value; audience: Subscription<Value>[] }[] = [];

  function subscribe(listener: (value: Value) => void): () => void {
    if (typeof listener !== 'function') {
      throw new GameError(
        'invalid_setup',
        `A listener must be a function; found ${show(listener)}.`,
      );
    }
    const subscription = { listener };
    subscriptions.add(subscription);
    return () => void subscriptions.delete(subscription);
  }

  function announce(change: Value): void {
    if (waiting.push({ value: change, audience: [...subscriptions] }) > 1) return;
    let failure: { thrown: unknown } | undefined;
    for (; waiting.length > 0; waiting.shift()) {
      const { value, audience } = waiting[0]!;
      for (const subscription of audience) {
        const { listener } = subscription;
        try {
          if (subscriptions.has(subscription)) listener(value);
        } catch (thrown) {
          failure ??= { thrown };
        }
      }
    }
    if (failure) throw failure.thrown;
  }

  return { subscribe, announce };
}
