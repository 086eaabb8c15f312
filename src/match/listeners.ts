import { GameError } from '../base/game-error.js';
import { show } from '../base/values.js';

interface Subscription<Args extends unknown[]> {
  readonly listener: (...args: Args) => void;
}

export interface Listeners<Args extends unknown[]> {
  readonly subscribe: (listener: (...args: Args) => void) => () => void;
  /** Tells every listener, even if some throw; then throws the first of their errors. */
  readonly announce: (...args: Args) => void;
}

export function createListeners<Args extends unknown[]>(): Listeners<Args> {
  const subscriptions = new Set<Subscription<Args>>();
  // What a listener causes waits here, so that all hear of changes in order and the stack stays flat.
  const waiting: { args: Args; audience: Subscription<Args>[] }[] = [];

  function subscribe(listener: (...args: Args) => void): () => void {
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

  function announce(...args: Args): void {
    if (waiting.push({ args, audience: [...subscriptions] }) > 1) return;
    let failure: { thrown: unknown } | undefined;
    for (; waiting.length > 0; waiting.shift()) {
      const { args, audience } = waiting[0]!;
      for (const subscription of audience) {
        const { listener } = subscription;
        try {
          if (subscriptions.has(subscription)) listener(...args);
        } catch (thrown) {
          failure ??= { thrown };
        }
      }
    }
    if (failure) throw failure.thrown;
  }

  return { subscribe, announce };
}
