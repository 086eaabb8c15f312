// How near the estimates are, and how quick: npm run bench:advice [-- PART [PRESET…]]
// The parts are accuracy, calibration and speed. All but the times is seeded, and so always the same.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createGame, createMatch, presets } from 'bank-or-bust';
import { advise, bestPlay, loadSolution, review, solve, winChances } from 'bank-or-bust/strategy';
import { median } from './timing.js';

const SOLUTIONS = new URL('../../reports/solutions/', import.meta.url);
const STATES = { pig: 20_000, hog: 2000, tenThousand: 6000 };
const FOUR_PLAYER_GAMES = { pig: 6000, tavern: 2500, tenThousand: 4000 };

const missed = [];
const check = (name, what, isMet) => isMet || missed.push(`${name}: ${what}`);
const mean = (values) => values.reduce((all, value) => all + value, 0) / values.length;
const percent = (fraction, digits = 1) => `${(100 * fraction).toFixed(digits)}%`;

/** Solving takes minutes in all, so the solutions are kept between runs. */
async function solutionOf(name) {
  const file = new URL(`${name}.solution`, SOLUTIONS);
  if (existsSync(file)) return loadSolution(readFileSync(file));
  console.error(`Solving ${name}…`);
  const solution = await solve(name);
  mkdirSync(SOLUTIONS, { recursive: true });
  writeFileSync(file, solution.toBytes());
  return solution;
}

function playOut(rules, strategies, seed) {
  const players = strategies.length;
  const match = createMatch(rules, { players, seed, first: seed % players });
  const states = [];
  while (match.state.phase !== 'over') {
    states.push(match.state);
    match.play(strategies[match.state.current](match.state));
  }
  return { match, states };
}

/**
 * bestPlay without a solution meets perfect play. It wins half of its games less what its moves give
 * away, and the solution tells that exactly, so the luck of the dice hardly shows in the figure.
 */
async function accuracy(name) {
  const solution = await solutionOf(name);
  const bot = bestPlay(name);
  const [errors, costs] = [[], []];
  for (let seed = 0; errors.length < STATES[presets[name].game]; seed++) {
    const { match, states } = playOut(name, [bot, solution.strategy], seed);
    for (const state of states)
      errors.push(Math.abs(winChances(state)[state.current] - solution.winChance(state)));
    costs.push(review(match.record, { solution }).players[0].cost);
  }
  const margin =
    1.96 * Math.sqrt(mean(costs.map((cost) => (cost - mean(costs)) ** 2)) / costs.length);
  check(name, 'a mean error of 0.01', mean(errors) < 0.01);
  check(name, '49.5% against perfect play', mean(costs) < 0.005);
  return {
    games: costs.length,
    'mean error': mean(errors).toFixed(4),
    largest: Math.max(...errors).toFixed(3),
    'bestPlay wins': `${percent(0.5 - mean(costs), 2)} ± ${(100 * margin).toFixed(2)}`,
  };
}

/** Of each seat's chances at the starts of turns that round to a tenth, the share won less the mean given. */
function calibration(name) {
  const tenths = Array.from({ length: 11 }, () => ({ count: 0, excess: 0 }));
  const games = FOUR_PLAYER_GAMES[name] ?? 1500;
  const bot = bestPlay(name);
  for (let seed = 0; seed < games; seed++) {
    const given = [];
    const noting = (state) => {
      if (state.events.at(-1).type === 'turnStarted') given.push(winChances(state));
      return bot(state);
    };
    const won = winChances(playOut(name, Array(4).fill(noting), seed).match.state);
    for (const chances of given) {
      chances.forEach((chance, seat) => {
        const tenth = tenths[Math.round(10 * chance)];
        tenth.count++;
        tenth.excess += won[seat] - chance;
      });
    }
  }
  const row = { games };
  tenths.forEach(({ count, excess }, at) => {
    if (count === 0) return;
    row[`${10 * at}%`] = (100 * (excess / count)).toFixed(1);
    check(name, `3 points at ${10 * at}%`, Math.abs(excess / count) < 0.03);
  });
  return row;
}

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** At four seats, in a process that has done nothing else. */
function times(name) {
  const first = timed(() => advise(createGame(name, { players: 4 })));
  const bots = Array(4).fill(bestPlay(name));
  const games = [0, 1, 2, 3, 4].map((seed) => playOut(name, bots, seed));
  const warm = games.flatMap(({ states }) => states.map((state) => timed(() => advise(state))));
  const slow = warm.sort((a, b) => a - b)[Math.floor(warm.length * 0.99)];
  return { first, warm: median(warm), slow, record: games[0].match.record };
}

const inOwnProcess = (job, name, input) =>
  JSON.parse(
    execFileSync(process.execPath, [fileURLToPath(import.meta.url), job, name], { input }),
  );

function speed(name) {
  const { first, warm, slow, record } = inOwnProcess('times', name);
  const reviewed = inOwnProcess('review', name, JSON.stringify(record));
  check(name, '300 ms for the first advice', first < 300);
  check(name, '5 ms for later advice', slow < 5);
  check(name, '3 s for a review', reviewed < 3000);
  return {
    'first advise, ms': first.toFixed(0),
    'later, median': warm.toFixed(2),
    '99th %': slow.toFixed(2),
    'first review, ms': reviewed.toFixed(0),
  };
}

const PARTS = { accuracy, calibration, speed };
const [part, ...names] = process.argv.slice(2);
if (part === 'times') {
  console.log(JSON.stringify(times(names[0])));
} else if (part === 'review') {
  const record = readFileSync(0, 'utf8');
  console.log(timed(() => review(record)));
} else if (
  (part && !Object.hasOwn(PARTS, part)) ||
  names.some((name) => !Object.hasOwn(presets, name))
) {
  console.error(`Name one of ${Object.keys(PARTS).join(', ')}, and then any presets.`);
  process.exitCode = 2;
} else {
  for (const measure of part ? [PARTS[part]] : Object.values(PARTS)) {
    const usual = Object.keys(measure === calibration ? FOUR_PLAYER_GAMES : presets);
    const rows = {};
    for (const name of names.length > 0 ? names : usual) rows[name] = await measure(name);
    console.table(rows);
  }
  console.log(missed.length > 0 ? `Missed:\n${missed.join('\n')}` : 'Every goal is met.');
}
