import type { GameRecord } from 'bank-or-bust';
import { useEffect, useRef, useState } from 'react';
import type { Advice, FromWorker, Outlook, Solving, ToWorker } from './messages';

export interface Solver {
  readonly solving: Solving;
  /** `null` for a moment after each move, until the worker has answered. */
  readonly advice: Advice | null;
  /** During that moment it is still the last answer's, so that the chart does not blink. */
  readonly course: Outlook['course'];
}

/** Keeps asking a worker about the game as it goes. For two players, the worker also solves it. */
export function useSolver(record: GameRecord, solves: boolean): Solver {
  const worker = useRef<Worker>(null);
  const question = useRef({ id: 0, record });
  const [solving, setSolving] = useState<Solving>({ type: 'progress', fraction: 0 });
  const [answer, setAnswer] = useState<Outlook & { record: GameRecord }>();
  const { rules } = record;
  const isSolved = solving.type === 'solved';

  useEffect(() => {
    const solver = new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
    solver.onerror = () => setSolving({ type: 'failed', message: 'The solver stopped.' });
    solver.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      const { id, record: asked } = question.current;
      if (data.type !== 'answer') setSolving(data);
      else if (data.id === id) setAnswer({ ...data.outlook, record: asked });
    };
    if (solves) solver.postMessage({ type: 'solve', rules } satisfies ToWorker);
    worker.current = solver;
    return () => solver.terminate();
  }, [rules, solves]);

  useEffect(() => {
    question.current = { id: question.current.id + 1, record };
    worker.current?.postMessage({ type: 'ask', ...question.current } satisfies ToWorker);
  }, [record, isSolved]);

  const advice = answer?.record === record ? answer.advice : null;
  return { solving, advice, course: answer?.course ?? null };
}
