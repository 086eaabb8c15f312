import { createGame, defineRules, reduce } from 'bank-or-bust';
import * as strategy from 'bank-or-bust/strategy';
import { describe, expect, test } from 'vitest';
import { call, OLD_SOLUTION, scratch } from './harness.js';

const { bestPlay, holdAt, keepPace, randomPlay, rollToWin, solveTurn, throwDice } = strategy;

const withRules = (args, rules, options) =>
  call(`${args} --rules -`, { input: JSON.stringify(rules), ...options });

describe('odds', () => {
  const oddsOf = async (rules) => JSON.parse((await withRules('odds --json', rules)).stdout);

  test('--json has the library’s odds for each number of dice', async () => {
    const { rolls, meanPoints } = await oddsOf('tenThousand');
    expect(rolls.map(({ busts }) => busts)).toEqual([4, 16, 60, 204, 600, 1080]);
    expect(rolls[2]).toEqual({ count: 3, ...strategy.rollOdds(3), bankAt: 450 });
    expect(meanPoints).toBeCloseTo(599.923383, 6);
  });

  test.each(['pig', 'bigPig', 'tenThousand', 'fiveDice', 'zilch', 'tavern'])(
    'in %s the best turn banks from "Bank at" on, and not before',
    async (name) => {
      const rules = defineRules({ extends: name, target: 1_000_000 });
      const [opening, step] = rules.game === 'pig' ? [[2, 3], 1] : [[1, 2, 3, 4, 6, 6], 50];
      let game = createGame(rules, { players: 1 });
      game = reduce(game, { type: 'roll', dice: opening.slice(0, rules.dice) });
      if (game.phase === 'keep') game = reduce(game, { type: 'keep', dice: [1] });
      const best = solveTurn(rules).strategy;
      const moveAt = (points, diceLeft) =>
        best({ ...game, turn: { ...game.turn, points, diceLeft } });
      for (const { count, bankAt } of (await oddsOf(rules)).rolls) {
        expect(moveAt(bankAt === null ? 900_000 : bankAt - step, count).type).toBe('roll');
        if (bankAt !== null) expect(moveAt(bankAt, count).type).toBe('bank');
      }
    },
  );

  test('"Bank at" is never a bank that the rules refuse', async () => {
    const rules = { extends: 'tenThousand', minimumBank: 1000, mustRollHotDice: true };
    const bankAts = (await oddsOf(rules)).rolls.map(({ bankAt }) => bankAt);
    expect([bankAts[0], bankAts[5]]).toEqual([1000, null]);
  });

  test.each([
    ['pig', /1 +16\.7% +1 in 6 +4\.0 +20\.0 +20\n/],
    ['twoDicePig', /Wipes.*\n +2 +30\.6% +11 in 36 +1 /],
    ['zilch', /0 in 46,656 .* never +never\n/],
    ['hog', /Throw 5 or 6 dice for the most points/],
    [{ extends: 'hog', maxDice: 1 }, /Throw 1 die for/],
    [{ extends: 'hog', bustScore: 50 }, /\n +12 .*\n +18 .*\n\nThrow 18 dice/],
  ])('the table for %j', async (rules, pattern) => {
    expect((await withRules('odds', rules)).stdout).toMatch(pattern);
  });

  test('says which figures follow the house rules, and they do', async () => {
    const houseRules = [{ name: 'Sixes', on: 'roll', when: { sum: 6 }, do: 'bust' }];
    // A roll gains 14/6 and risks a third of the total.
    expect((await withRules('odds', { extends: 'pig', houseRules })).stdout).toMatch(
      /1 in 6 +4\.0 +20\.0 +7\n[^]*Only "Bank at" and the best turn follow the house rules/,
    );
  });

  test('a chart that never busts has no answer', async () => {
    const singles = { 2: 50, 3: 50, 4: 50, 6: 50 };
    const result = await withRules('odds', { extends: 'tenThousand', scoring: { singles } });
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('never busts') });
  });
});

describe('solve', () => {
  test('prints the starter’s chance, and no bar into a pipe', async () => {
    const stdout = 'Pig: under perfect play, the first player wins 53.0593% of games.\n';
    expect(await call('solve --rules pig')).toEqual({ status: 0, stdout, stderr: '' });
  });

  test('replaces an old file with one that the library loads', async () => {
    const folder = scratch({ out: OLD_SOLUTION });
    const { stdout } = await folder.call('solve --rules pigKids --out out --json');
    const { firstPlayerWinChance } = strategy.loadSolution(folder.read('out', null));
    expect(JSON.parse(stdout)).toEqual({ firstPlayerWinChance });
    expect(folder.list()).toEqual(['out']);
  });

  test('draws a bar on a terminal, and clears it', async () => {
    const { stderr } = await call('solve --rules pig', { terminal: true, env: { NO_COLOR: '1' } });
    expect(stderr).toMatch(/Solving ░{30} 0%[^]*Solving █{30} 100%/);
    expect(stderr.endsWith('\r\u001b[K')).toBe(true);
  });

  test('an interruption leaves the old file, and nothing else', async () => {
    const folder = scratch({ out: OLD_SOLUTION });
    const watch = (text, interrupt) => / [1-9]%/.test(text) && interrupt();
    const result = await folder.call('solve --out out', { terminal: true, watch });
    expect([result.status, result.stdout]).toEqual([130, '']);
    expect(result.stderr).toContain('Stopped before the game was solved.');
    expect([folder.list(), folder.read('out')]).toEqual([['out'], OLD_SOLUTION]);
  });

  test.each([
    ['none/out', 'its folder does not exist'],
    ['.', 'it is a folder'],
    ['new/', 'it is a folder'],
    ['./rules.json', 'it holds something other than a solution'],
    ['x'.repeat(300), 'name too long'],
  ])('finds out before the work that it cannot write: %#', async (file, reason) => {
    const folder = scratch({ 'rules.json': '"pig"' });
    const options = { terminal: true, env: { NO_COLOR: '1' } };
    const stderr = `bank-or-bust: Cannot write ${file}: ${reason}.\n`;
    const result = await folder.call(`solve --rules rules.json --out ${file}`, options);
    expect(result).toEqual({ status: 1, stdout: '', stderr });
    expect(folder.list()).toEqual(['rules.json']);
  });

  test('solves solitaire under a house rule, for simulate and play', async () => {
    // One turn to reach 2: only the first roll can fail.
    const late = { name: 'Late', on: 'turnEnd', when: { score: { max: 1 } }, do: 'lose' };
    const folder = scratch({ 'a.json': { extends: 'pig', target: 2, houseRules: [late] } });
    const said = async (args, input) => {
      const { stdout, stderr } = await folder.call(args, { input });
      return stdout + stderr;
    };
    expect(await said('solve --rules a.json --players 1 --out s')).toContain('alone wins 83.3333%');
    expect(await said('play --solution s', 'hint')).toMatch(/\(Player 1: 0\)[^]*wins 83\.3%/);
    for (const source of ['--solution s', '--rules a.json']) {
      expect(await said(`simulate ${source} --games 999 --seed 1 perfect`)).toMatch(/ 8\d\.\d\d%/);
    }
    expect(await said('simulate --solution s perfect random')).toContain('is for 1 player, not 2.');
    expect(await said('solve --players 3')).toContain(
      '--players must be a whole number from 1 to 2',
    );
  });

  test('rules that it cannot treat are refused, and no file is made', async () => {
    const folder = scratch({ 'rules.json': { extends: 'pig', target: 1_000_000 } });
    const { status, stderr } = await folder.call('solve --rules rules.json --out out');
    expect([status, stderr]).toEqual([1, expect.stringContaining('too large')]);
    expect(folder.list()).toEqual(['rules.json']);
  });
});

describe('simulate', () => {
  test.each([
    ['pig', 'hold-at:20 keepPace', () => [holdAt(20), keepPace()]],
    ['pig', 'roll-to-win roll-to-win:25', () => [20, 25].map((at) => rollToWin(holdAt(at)))],
    ['hog', 'throw-dice:5 RANDOM', () => [throwDice(5), randomPlay()]],
    [
      'tavern',
      'best-play best-turn hold-at:1,000',
      () => [bestPlay('tavern'), solveTurn('tavern').strategy, holdAt(1000)],
    ],
  ])('%s with %s gives the library’s result', async (rules, names, make) => {
    const { stdout } = await call(`simulate --rules ${rules} --games 60 --seed 7 --json ${names}`);
    const expected = strategy.simulate({ rules, strategies: make(), games: 60, seed: 7 });
    expect(JSON.parse(stdout)).toEqual(expected);
  });

  test('perfect play comes from a file, with its rules, or is solved first', async () => {
    const solution = await strategy.solve('pigKids');
    const folder = scratch({ kids: solution.toBytes() });
    const strategies = [solution.strategy, holdAt(9)];
    const expected = strategy.simulate({ rules: 'pigKids', strategies, games: 200, seed: 1 });
    for (const source of ['--solution kids', '--rules pigKids']) {
      const args = `simulate ${source} --games 200 --seed 1 --json perfect hold-at:9`;
      expect(JSON.parse((await folder.call(args)).stdout)).toEqual(expected);
    }
  });

  test('names the seed that it drew, which repeats the table', async () => {
    const args = 'simulate --rules pig --games 50 hold-at:20 random';
    const first = await call(args);
    expect(first.stdout).toMatch(/\n {2}hold-at:20 +\d+ +[\d.]+% +± [\d.]+%\n {2}random /);
    expect(await call(`${args} --seed ${/seed (\d+)/.exec(first.stdout)[1]}`)).toEqual(first);
  });

  test('draws a bar on a terminal', async () => {
    const options = { terminal: true, env: { NO_COLOR: '1' } };
    const { stderr } = await call('simulate --rules pig --games 2 random', options);
    expect(stderr).toContain(`Playing ${'█'.repeat(15)}${'░'.repeat(15)} 50%`);
  });

  test.each([
    ['keep-pace random', 'keep-pace is not a strategy for 10,000.'],
    ['throw-dice:5 random', 'such as --rules hog.'],
    ['perfect random random', 'Perfect play is for one or two players, not 3.'],
    ['--rules pig --solution kids perfect random', 'target differs'],
    ['--solution cut perfect random', 'bank-or-bust: cut: '],
    ['--rules pig hold-at:0', 'has not ended'],
  ])('refuses %s', async (args, message) => {
    const kids = (await strategy.solve('pigKids')).toBytes();
    const result = await scratch({ kids, cut: kids.slice(0, -9) }).call(`simulate ${args}`);
    expect(result).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
  });
});
