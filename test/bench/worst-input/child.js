// Runs the cases whose numbers it is given, and writes a line for each as soon as it is done.
import { writeSync } from 'node:fs';
import { CASES } from './cases.js';
import { freshLibrary } from './library.js';

const hasNaN = (answer) =>
  answer?.constructor === Object ? Object.values(answer).some(Number.isNaN) : Number.isNaN(answer);

async function outcomeOf(lib, work) {
  try {
    return hasNaN(await work()) ? 'answers NaN' : 'answers';
  } catch (error) {
    const isRefusal = lib.isGameError(error) || lib.isRulesError(error);
    return `${isRefusal ? 'refuses' : 'crashes'}: ${String(error).slice(0, 100).split('\n')[0]}`;
  }
}

const cases = process.argv.slice(2).map((number) => CASES[number]);
let input;
const maker = freshLibrary();
const making = await outcomeOf(maker, () => void (input = cases[0].make(maker)));

for (const { call } of cases) {
  const lib = freshLibrary();
  globalThis.gc();
  const start = process.cpuUsage();
  const outcome =
    making === 'answers'
      ? await outcomeOf(lib, () => call(lib, input))
      : `no input, as it ${making}`;
  const { user, system } = process.cpuUsage(start);
  writeSync(1, `${JSON.stringify({ outcome, seconds: (user + system) / 1e6 })}\n`);
}
