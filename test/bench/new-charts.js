import { execFileSync } from 'node:child_process';
import { defineRules, scoreRoll } from 'bank-or-bust';
import { median } from './timing.js';

const DICE = [1, 1, 1, 5, 5, 3];
const chart = (index) => ({ extends: 'tenThousand', scoring: { straight: 1001 + index } });

const FIRST_CALL = `
  import { scoreRoll } from 'bank-or-bust';
  const start = performance.now();
  scoreRoll(${JSON.stringify(DICE)}, ${JSON.stringify(chart(0))});
  const time = performance.now() - start;
  console.log(time);`;

function timeFirstScore(index) {
  const start = performance.now();
  scoreRoll(DICE, chart(index));
  return performance.now() - start;
}

function megabytesAfter(from, to) {
  for (let index = from; index < to; index++) scoreRoll(DICE, defineRules(chart(index)));
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

const firstScoreRow = (what, milliseconds) => ({
  what,
  figure: `${milliseconds.toFixed(2)} ms`,
  goal: 'under 5 ms',
  met: milliseconds < 5,
});

export function newChartRows() {
  const inNewProcess = () =>
    Number(execFileSync(process.execPath, ['--input-type=module', '-e', FIRST_CALL]));
  const cold = median(Array.from({ length: 11 }, inNewProcess));
  const warm = median(Array.from({ length: 101 }, (_, index) => timeFirstScore(index)));
  const early = megabytesAfter(0, 1000);
  const late = megabytesAfter(1000, 100_000);
  return [
    firstScoreRow('first score under a new chart', warm),
    firstScoreRow('the same as a process’s first call', cold),
    {
      what: 'memory after 100,000 rule sets',
      figure: `${(late / early).toFixed(2)} ×`,
      beside: 'after 1,000',
      measured: `${late.toFixed(1)} MB to ${early.toFixed(1)} MB`,
      goal: 'flat',
      met: late < early * 1.1,
    },
  ];
}
