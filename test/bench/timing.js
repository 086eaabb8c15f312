const WARM_UP_MS = 300;
const ROUNDS = 60;

/**
 * Nanoseconds per operation of each subject, `{ run, operations }`. The subjects take turns, and each
 * one's figure is its fastest batch: on a shared machine the others measure the neighbours too.
 */
export function timeTogether(subjects) {
  const entries = Object.entries(subjects);
  for (const [, { run }] of entries) {
    for (const start = performance.now(); performance.now() - start < WARM_UP_MS;) run();
  }
  const samples = entries.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    entries.forEach(([, { run, operations }], index) => {
      const start = performance.now();
      run();
      samples[index].push(((performance.now() - start) * 1e6) / operations);
    });
  }
  return Object.fromEntries(entries.map(([name], index) => [name, Math.min(...samples[index])]));
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** One row of the table: a subject's time as a multiple of its yardstick's. */
export function ratioRow(what, time, beside, besideTime, goal) {
  const ratio = time / besideTime;
  return {
    what,
    figure: `${ratio.toFixed(2)} ×`,
    beside,
    measured: `${nanoseconds(time)} to ${nanoseconds(besideTime)}`,
    goal: goal && `at most ${goal} ×`,
    met: goal && ratio <= goal,
  };
}

export const nanoseconds = (time) =>
  time < 10_000 ? `${time.toFixed(time < 100 ? 1 : 0)} ns` : `${(time / 1000).toFixed(1)} µs`;
