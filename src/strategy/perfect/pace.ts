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

/** Runs `work`, which yields the fraction that it has done. */
export async function runPaced<Result>(
  work: Generator<number, Result>,
  onProgress?: (fraction: number) => void,
  signal?: AbortSignal,
): Promise<Result> {
  for (let fraction = 0; ;) {
    onProgress?.(fraction);
    await nextTask();
    if (signal?.aborted) throw signal.reason;
    const until = performance.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) {
        onProgress?.(1);
        return step.value;
      }
      fraction = step.value;
    } while (performance.now() < until);
  }
}
