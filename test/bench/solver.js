// The solver's figures, times and sizes, beside the plain solver of the tests: npm run bench:solver [-- NAME…]
// Each solve runs in a process of its own, so that it starts cold and its memory is its own.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { createMatch, presets } from 'bank-or-bust';
import { solve, solveTurn } from 'bank-or-bust/strategy';
import { SINGLES_AND_TRIPLES } from '../strategy/charts.js';
import { solvePlainly } from '../strategy/plain-solver.js';
import { median } from './timing.js';

const withOptions = (base, options) => ({ rules: { extends: base, ...options } });

const pigWith = (rule) => ({
  ...withOptions('pig', { houseRules: [{ name: 'Ours', ...rule }] }),
  seconds: 10,
  megabytes: 500,
});

/** `known` is a figure from elsewhere, `seconds` and `megabytes` are goals, and `plain` asks for the plain solver too. */
const CASES = {
  pig: { known: 0.530592725, seconds: 0.5 },
  twoDicePig: { known: 0.519558894 },
  bigPig: { known: 0.535963071 },
  hog: { known: 0.529865394 },
  'singles and triples': {
    rules: SINGLES_AND_TRIPLES,
    known: 0.536953032,
    seconds: 5,
    plain: true,
  },
  tenThousand: { seconds: 10, plain: process.argv.includes('--full') },
  'tenThousand to 5,000': { ...withOptions('tenThousand', { target: 5000 }), plain: true },
  farkle: {},
  fiveDice: {},
  greedKata: {},
  tavern: {},
  'tenThousand, finishRound': withOptions('tenThousand', { ending: 'finishRound' }),
  'fiveDice, exact target': withOptions('fiveDice', { overshoot: 'void' }),
  'fiveDice, wipes': withOptions('fiveDice', { fourTwos: 'wipe' }),
  zilch: { seconds: 300, megabytes: 500 },
  'two 6s running': pigWith({ on: 'roll', when: { has: [6] }, times: 2, do: 'wipe' }),
  'knock a rival back': pigWith({
    on: 'turnEnd',
    when: { rival: 'level' },
    do: { setScore: 0 },
    to: 'rival',
  }),
  'three throws only': pigWith({ on: 'scored', when: { rollNumber: 3 }, do: 'bank' }),
  'beat the last turn': pigWith({
    on: 'bank',
    when: { overPreviousTurn: { max: 0 } },
    do: 'refuse',
  }),
  'alone, within ten turns': {
    ...pigWith({ on: 'turnEnd', when: { round: 10, score: { max: 99 } }, do: 'lose' }),
    players: 1,
  },
};

const rulesOf = (name) => CASES[name].rules ?? presets[name];

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Milliseconds of `advise` in each state of some games that the solution plays against itself. */
function timeAdvice(solution) {
  const states = [];
  for (let seed = 0; states.length < 1500; seed++) {
    const match = createMatch(solution.rules, { players: solution.players, seed });
    while (match.state.phase !== 'over') {
      states.push(match.state);
      match.play(solution.strategy(match.state));
    }
  }
  return states.map((state) => {
    const start = performance.now();
    solution.advise(state);
    return performance.now() - start;
  });
}

async function measure(solver, name) {
  const start = cpuSeconds();
  if (solver === 'plain') {
    return { chance: solvePlainly(rulesOf(name))[0][0], seconds: cpuSeconds() - start };
  }
  const solution = await solve(rulesOf(name), { players: CASES[name].players });
  const seconds = cpuSeconds() - start;
  const bytes = solution.toBytes().length;
  const memory = process.resourceUsage().maxRSS * 1024;
  const advice = timeAdvice(solution).sort((a, b) => a - b);
  const slowAdvice = advice[Math.floor(advice.length * 0.99)];
  const chance = solution.firstPlayerWinChance;
  return { chance, seconds, bytes, memory, advice: median(advice), slowAdvice };
}

const inOwnProcess = (solver, name) =>
  JSON.parse(execFileSync(process.execPath, [fileURLToPath(import.meta.url), 'run', solver, name]));

function report(names) {
  const rows = {};
  const ratios = {};
  const missed = [];
  const check = (name, what, isMet) => isMet || missed.push(`${name}: ${what}`);
  for (const name of names.length > 0 ? names : Object.keys(CASES)) {
    const { known, seconds = Infinity, megabytes, plain } = CASES[name];
    console.error(`Solving ${name}…`);
    const own = inOwnProcess('library', name);
    rows[name] = {
      'starter wins': own.chance.toFixed(9),
      'best turn': solveTurn(rulesOf(name)).meanPoints.toFixed(6),
      'CPU s': own.seconds.toFixed(2),
      'peak MB': (own.memory / 1e6).toFixed(0),
      'saved kB': (own.bytes / 1e3).toFixed(0),
      'advise ms': own.advice.toFixed(3),
      '99th %': own.slowAdvice.toFixed(3),
    };
    check(name, `the known ${known}`, !known || Math.abs(own.chance - known) < 1e-9);
    check(name, `${seconds} s`, own.seconds < seconds);
    check(name, `${megabytes ?? 200} MB of memory`, own.memory < (megabytes ?? 200) * 1e6);
    check(name, '1 MB saved', megabytes || own.bytes < 1e6);
    check(name, '1 ms for advice', own.advice < 1);
    if (!plain) continue;
    const other = inOwnProcess('plain', name);
    ratios[name] = {
      'plain CPU s': other.seconds.toFixed(1),
      'times faster': (other.seconds / own.seconds).toFixed(1),
      'differs by': Math.abs(other.chance - own.chance).toExponential(0),
    };
    check(name, '10 times the plain solver', other.seconds > 10 * own.seconds);
    check(name, 'the plain solver’s figure', Math.abs(other.chance - own.chance) < 1e-9);
  }
  console.table(rows);
  console.table(ratios);
  console.log(missed.length > 0 ? `Missed:\n${missed.join('\n')}` : 'Every goal is met.');
}

const [mode, solver, name] = process.argv.slice(2);
if (mode === 'run') console.log(JSON.stringify(await measure(solver, name)));
else report(process.argv.slice(2).filter((word) => word !== '--full'));
