// The solution stays in this worker and the page asks it questions, so that hints never hold up play.
// `solve` works in short slices, which lets questions be answered while it runs.
import { isGameError, type Rules } from 'bank-or-bust';
import { solve, type Solution } from 'bank-or-bust/strategy';
import type { FromWorker, ToWorker } from './messages';
import { outlookOf } from './outlook';
import { recall, remember } from './solution-cache';

const send = (message: FromWorker) => postMessage(message);

let solution: Solution | null = null;

async function solveAndRemember(rules: Rules): Promise<Solution> {
  const solved = await solve(rules, {
    onProgress: (fraction) => send({ type: 'progress', fraction }),
  });
  await remember(rules, solved);
  return solved;
}

async function prepare(rules: Rules): Promise<void> {
  try {
    solution = (await recall(rules)) ?? (await solveAndRemember(rules));
    send({ type: 'solved' });
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    const option = isGameError(error) ? error.details.option : undefined;
    send({ type: 'failed', message, option });
  }
}

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === 'solve') void prepare(data.rules);
  else send({ type: 'answer', id: data.id, outlook: outlookOf(data.record, solution) });
};
