import { wrap, type Remote } from 'comlink';
import { useEffect, useState } from 'react';
import type { Analyst } from './analyst.worker';

export type Question<Value> = (analyst: Remote<Analyst>) => Promise<Value>;

function startWorker() {
  const worker = new Worker(new URL('./analyst.worker.ts', import.meta.url), { type: 'module' });
  // A worker that did not load would leave every question waiting.
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error('The worker stopped.'));
  });
  return { analyst: wrap<Analyst>(worker), failure };
}

let started: ReturnType<typeof startWorker> | undefined;

/** Puts a question to the worker, which starts with the first. */
export async function ask<Value>(question: Question<Value>): Promise<Value> {
  const { analyst, failure } = (started ??= startWorker());
  return Promise.race([failure, question(analyst)]);
}

export interface Answer<Value> {
  /** For a moment after the question changes, it is still the answer to the one before. */
  readonly value: Value | undefined;
  readonly isCurrent: boolean;
  readonly hasFailed: boolean;
}

/** Asks whenever the question changes, so make that with `useCallback`. */
export function useAnswer<Value>(question: Question<Value>): Answer<Value> {
  const [latest, setLatest] = useState<{ question: Question<Value>; value?: Value }>();
  useEffect(() => {
    let isWanted = true;
    ask(question).then(
      (value) => isWanted && setLatest({ question, value }),
      () => isWanted && setLatest({ question }),
    );
    return () => void (isWanted = false);
  }, [question]);

  return {
    value: latest?.value,
    isCurrent: latest?.question === question,
    hasFailed: latest !== undefined && !('value' in latest),
  };
}
