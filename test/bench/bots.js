// Does bestPlay, without a solution, beat the best holdAt (in Hog, throwDice) under each preset?
// Usage: npm run bench:bots [-- PRESET…]. Everything is seeded, so the table is always the same.
import { isDeepStrictEqual } from 'node:util';
import { presets } from 'bank-or-bust';
import { bestPlay, holdAt, simulate, throwDice } from 'bank-or-bust/strategy';

/** Per game: the settings to try, and the games for a first heat and, by table size, for the match. */
const TRIALS = {
  pig: { settings: [15, 17, 20, 22, 25, 28, 30, 35, 50, 100], heat: 600, 2: 20_000, 4: 5000 },
  hog: { settings: [3, 4, 5, 6, 7, 8], heat: 1000, 2: 5000, 4: 2000 },
  tenThousand: {
    settings: [150, 200, 250, 300, 350, 400, 500, 600, 800, 1000],
    heat: 250,
    2: 600,
    4: 600,
  },
};

/** Short games leave skill less room, so it takes more of them to show it. */
const MORE_GAMES = { pigShort: 4, bigPig: 4 };

const simpleBot = (rules) => (rules.game === 'hog' ? throwDice : holdAt);

/** One seat's result against a table of the other strategy. */
function playAgainst(rules, players, strategy, others, games, seed) {
  const strategies = [strategy, ...new Array(players - 1).fill(others)];
  const { winRates, margins } = simulate({ rules, strategies, games, seed });
  return { rate: winRates[0], margin: margins[0] };
}

/** In each heat all settings meet the leader so far. The better half go on, to twice the games. */
function bestSetting(rules, players) {
  const bot = simpleBot(rules);
  let settings = TRIALS[rules.game].settings.filter((setting) => setting <= rules.target);
  let leader = settings[settings.length >> 1];
  for (let games = TRIALS[rules.game].heat; settings.length > 1; games *= 2) {
    const rateOf = (setting) =>
      playAgainst(rules, players, bot(setting), bot(leader), games, `heat ${games}`).rate;
    settings = settings
      .map((setting) => ({ setting, rate: rateOf(setting) }))
      .sort((a, b) => b.rate - a.rate)
      .slice(0, Math.ceil(settings.length / 2))
      .map(({ setting }) => setting);
    leader = settings[0];
  }
  return leader;
}

function measure(name, players) {
  const rules = presets[name];
  const setting = bestSetting(rules, players);
  const [best, simple] = [bestPlay(rules), simpleBot(rules)(setting)];
  let differs = false;
  const watched = (state) => {
    const move = best(state);
    differs ||= !isDeepStrictEqual(move, simple(state));
    return move;
  };
  const games = TRIALS[rules.game][players] * (MORE_GAMES[name] ?? 1);
  const { rate, margin } = playAgainst(rules, players, watched, simple, games, 'match');
  const verdict = !differs ? 'same moves' : rate - margin > 1 / players ? 'better' : 'NOT BETTER';
  const percent = (fraction) => (100 * fraction).toFixed(1);
  const rival = `${simpleBot(rules).name}(${setting})`;
  return [name, players, rival, games, `${percent(rate)}% ± ${percent(margin)}`, verdict];
}

const WIDTHS = [13, 9, 14, 8, 15, 0];
const print = (cells) =>
  console.log(cells.map((cell, index) => String(cell).padEnd(WIDTHS[index])).join(''));

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(presets);
const unknown = names.find((name) => !Object.hasOwn(presets, name));
if (unknown !== undefined) {
  console.error(
    `No preset is called "${unknown}". Choose from ${Object.keys(presets).join(', ')}.`,
  );
  process.exit(2);
}

print(['preset', 'players', 'against', 'games', 'bestPlay wins', 'verdict']);
for (const name of names) {
  for (const players of [2, 4]) {
    const row = measure(name, players);
    print(row);
    if (row.includes('NOT BETTER')) process.exitCode = 1;
  }
}
console.log(`${Math.round(process.cpuUsage().user / 1e6)} s of CPU time`);
