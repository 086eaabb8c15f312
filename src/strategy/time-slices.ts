// Long work in short slices, so that pages draw, workers hear messages and servers answer meanwhile.

/** About one frame of a screen. */
const SLICE_MS = 12;

/** A message comes back at once; a timer waits 4 ms in a browser, and a second in a hidden tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof MessageChannel !== 'function') return void setTimeout(resolve, 0);
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener('message', () => {
      port1.close();
      resolve();
    });
    port1.start();
    port2.postMessage(null);
  });
}

/** Work that yields, often, the fraction that it has done, or less where it cannot tell. */
export type Work<Result> = Generator<number, Result>;

/** What `work` throws before it first yields, it throws before any progress is shown. */
export async function runPaced<Result>(
  work: Work<Result>,
  onProgress?: (fraction: number) => void,
  signal?: AbortSignal,
): Promise<Result> {
  let step = work.next();
  for (let done = 0; !step.done;) {
    onProgress?.(done);
    await nextTask();
    if (signal?.aborted) throw signal.reason;
    const until = performance.now() + SLICE_MS;
    while (!(step = work.next()).done) {
      done = Math.max(done, step.value);
      if (performance.now() >= until) break;
    }
  }
  onProgress?.(1);
  return step.value;
}

export function runAtOnce<Result>(work: Work<Result>): Result {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}
