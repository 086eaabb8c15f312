// Gives every public function the worst inputs that are known, with 512 MB of heap. It lists the slow
// ones, by the CPU time of a first call, and exits with 1 if one crashes or hangs, or has no case.
// An argument is a pattern, which picks cases by "function: input" and lists them all.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { CASES } from './cases.js';
import { publicFunctions } from './library.js';

const CHILD = fileURLToPath(new URL('child.js', import.meta.url));
const NODE_FLAGS = ['--max-old-space-size=512', '--expose-gc'];
const PATIENCE_MS = 30_000;
/** These may take long over an answer, but not over a refusal. */
const LONG_WORK = ['solve', 'simulate', 'compareStrategies'];

/** Runs cases of one input. If the process dies, the case that it was at is the last one given. */
async function* runTogether(cases) {
  const numbers = cases.map((each) => CASES.indexOf(each));
  const child = spawn(process.execPath, [...NODE_FLAGS, CHILD, ...numbers], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const timer = setTimeout(() => child.kill('SIGKILL'), PATIENCE_MS);
  let done = 0;
  for await (const line of createInterface({ input: child.stdout })) {
    timer.refresh();
    yield { ...cases[done++], ...JSON.parse(line) };
  }
  clearTimeout(timer);
  if (done < cases.length) {
    yield { ...cases[done], outcome: child.killed ? 'hangs' : 'dies', seconds: Infinity };
  }
}

const [pattern] = process.argv.slice(2);
const functions = await publicFunctions();
const functionOf = ({ name }) => name.split(',')[0];
const waiting = CASES.filter(
  (each) =>
    functions.includes(functionOf(each)) &&
    new RegExp(pattern ?? '').test(`${each.name}: ${each.input}`),
);

const isFault = ({ outcome }) => outcome !== 'answers' && !outcome.startsWith('refuses');
const isSlow = ({ name, outcome, seconds, budget }) =>
  !isFault({ outcome }) && seconds > budget && !(outcome === 'answers' && LONG_WORK.includes(name));
const row = ({ name, input, outcome, seconds }) =>
  `${seconds.toFixed(2).padStart(8)} s  ${name}: ${input}: ${outcome}`;

const results = [];
while (waiting.length > 0) {
  const sameInput = waiting.filter(({ make }) => make === waiting[0].make);
  let done = 0;
  for await (const result of runTogether(sameInput)) {
    waiting.splice(waiting.indexOf(sameInput[done++]), 1);
    results.push(result);
    if (isFault(result)) console.log(`FAULT ${row(result)}`);
    else if (isSlow(result)) console.log(`SLOW  ${row(result)}`);
    else if (pattern) console.log(`      ${row(result)}`);
  }
}

if (!pattern) {
  console.log('\nThe slowest case of each function:');
  results.sort((a, b) => b.seconds - a.seconds);
  const isFirst = (result) => results.find(({ name }) => name === result.name) === result;
  console.log(results.filter(isFirst).map(row).join('\n'));
}

const tried = CASES.map(functionOf);
const untried = functions.filter((name) => !tried.includes(name));
if (untried.length > 0) console.log(`FAULT: no case for ${untried.join(', ')}`);
const faults = results.filter(isFault).length + untried.length;
const slow = results.filter(isSlow).length;
console.log(`\n${results.length} cases: ${slow} slow, ${faults} faults`);
if (faults > 0) process.exitCode = 1;
