import { createMatch, parseRules, presets, scoreRoll } from 'bank-or-bust';
import { de } from 'bank-or-bust/locales/de';
import { fr } from 'bank-or-bust/locales/fr';
import { describeRules, renderSheet } from 'bank-or-bust/sheet';
import { describe, expect, test } from 'vitest';
import { call, endless, lines, scratch } from './harness.js';

const jsonOf = async (args) => JSON.parse((await call(args)).stdout);

describe('score', () => {
  test('shows the points, the split and the other keeps', async () => {
    expect(await call('score 5 2 2 2 3 4')).toEqual({
      status: 0,
      stderr: '',
      stdout: lines(
        '250 points',
        '  2 2 2  200  three of a kind',
        '  5       50  single',
        '  3 4         left over',
        '',
        'Other keeps',
        '  2 2 2  200',
        '  5       50',
      ),
    });
  });

  test.each(['1 1 5', '115', '1,1,5', '[1, 1, 5]', '⚀⚀⚄'])('reads %s', async (dice) => {
    expect(await jsonOf(`score ${dice} --json`)).toEqual(scoreRoll([1, 1, 5]));
  });

  const win = (when) => ({ extends: 'fiveDice', instantWin: { ofAKind: 5, when } });
  test.each([
    ['123456', 'tenThousand', '2,500 points, and hot dice'],
    ['2346', 'tenThousand', 'Bust'],
    ['11', 'twoDicePig', 'Bust, and the banked points are wiped out'],
    ['561', { extends: 'hog', bustScore: 1 }, 'Bust, which is worth 1 point'],
    ['33333', win('anyRoll'), 'Wins the game; on the chart, 2,000 points'],
    ['33333', win('firstRoll'), 'Wins the game on a turn’s first roll; on the chart, 2,000 points'],
  ])('%s under %j', async (dice, rules, headline) => {
    const { status, stdout } = await call(`score ${dice} --rules -`, {
      input: JSON.stringify(rules),
    });
    expect([status, stdout.split('\n')[0]]).toEqual([0, headline]);
  });

  test.each([
    ['1 7', '"7" in "1 7" is not a die from 1 to 6.'],
    ['1 2 --rules pig', 'This roll takes 1 die, not 2.'],
  ])('refuses %s', async (args, message) => {
    const stderr = `bank-or-bust: ${message}\n`;
    expect(await call(`score ${args}`)).toEqual({ status: 1, stdout: '', stderr });
  });
});

describe('check', () => {
  test('counts the errors that it does not list, and says so last', async () => {
    const keys = Array.from({ length: 300 }, (_, index) => [`k${index}`, 1]);
    const input = JSON.stringify({ extends: 'pig', ...Object.fromEntries(keys) });
    expect((await call('check -', { input })).stdout).toMatch(/200 more.*\n<stdin>: 300 errors\n$/);
  });

  const files = {
    'good.json': '{ "extends": "farkle" }',
    'odd.json': '{\n  "extends": "pig",\n  "doubleBadFace": "bust"\n}',
    'bad.json': '{\r\n  "extends": "pig",\r\n  "targt": 50,\r\n  "dice": 3\r\n}',
    'cut.json': '{\n  "extends": "pig",\n  "target": ',
  };

  test('points to each error, in the file’s order', async () => {
    const { status, stdout } = await scratch(files).call('check bad.json cut.json good.json');
    expect(status).toBe(1);
    expect(stdout.split('\n')).toEqual([
      'bad.json:3:3: error: Unknown option "targt". Did you mean "target"? [unknown_key]',
      expect.stringMatching(/^bad\.json:4:11: error: dice .* \[invalid_value]$/),
      'bad.json: 2 errors',
      expect.stringMatching(/^cut\.json:3:\d+: error: .* \[syntax]$/),
      'cut.json: 1 error',
      'good.json: ok',
      '',
    ]);
  });

  test('finds the same places in UTF-16', async () => {
    const fromText = await call('check -', { input: files['bad.json'] });
    const input = Buffer.from(`\uFEFF${files['bad.json']}`, 'utf16le');
    expect(fromText.stdout).toContain('<stdin>:4:11:');
    expect(await call('check -', { input })).toEqual(fromText);
  });

  test('a warning does not fail', async () => {
    const { status, stdout } = await scratch(files).call('check odd.json');
    expect(status).toBe(0);
    expect(stdout).toMatch(/^odd\.json:3:3: warning: .*\nodd\.json: ok, 1 warning\n$/);
  });

  test('--json has a line for every file, even one that cannot be read', async () => {
    const names = Object.keys(files);
    const result = await scratch(files).call(['check', '--json', 'gone.json', ...names]);
    const message = 'Cannot read gone.json: no such file or directory.';
    const errors = [{ code: 'unreadable', path: [], message, details: {} }];
    expect([result.status, result.stderr]).toEqual([1, `bank-or-bust: ${message}\n`]);
    expect(result.stdout.trimEnd().split('\n').map(JSON.parse)).toEqual([
      { file: 'gone.json', ok: false, errors, warnings: [] },
      ...names.map((file) => ({ file, ...parseRules(files[file]) })),
    ]);
  });

  test('takes a file of exactly 1 MB, and not a byte more', async () => {
    const sized = (size) => ({ input: '"pig"'.padEnd(size) });
    expect((await call('check -', sized(2 ** 20))).status).toBe(0);
    expect((await call('check -', sized(2 ** 20 + 1))).stdout).toContain('[too_large]');
  });
});

describe('presets', () => {
  test('lists each', async () => {
    const rows = (await call('presets')).stdout.trimEnd().split('\n').slice(1);
    expect(rows.map((row) => row.trim().split(' ')[0])).toEqual(Object.keys(presets));
    expect(await jsonOf('presets --json')).toEqual(presets);
  });

  test.each(Object.keys(presets))('prints %s as a rules file', async (name) => {
    const { stdout } = await call(['presets', ...presets[name].name.split(' ')]);
    expect(parseRules(stdout)).toEqual({ ok: true, rules: presets[name], warnings: [] });
  });
});

describe('sheet', () => {
  const pairs = ['A', 'B', 'C', 'D'].map((name, seat) => ({
    name,
    team: `Team ${(seat % 2) + 1}`,
  }));

  test.each([
    [[], 'tenThousand', {}],
    [
      ['--format', 'HTML', '--players', 'Ann, Bo'],
      'pig',
      { format: 'html', players: ['Ann', 'Bo'] },
    ],
    [['--format', 'md', '--players', '3'], 'hog', { format: 'markdown', players: 3 }],
    [['--players', 'A,B,C,D', '--teams', '2'], 'zilch', { players: pairs }],
    [['--locale', 'de'], 'farkle', { locale: de }],
    [['--locale', 'FR_ca.UTF-8', '--format', 'html'], 'pig', { locale: fr, format: 'html' }],
  ])('%j is the library’s sheet', async (args, rules, options) => {
    const stdout = renderSheet(rules, options);
    const result = await call(['sheet', '--rules', rules, ...args]);
    expect(result).toEqual({ status: 0, stdout, stderr: '' });
  });

  test('--json is the rules in words', async () => {
    expect(await jsonOf('sheet --json --rules pigKids')).toEqual(describeRules('pigKids'));
    expect(await jsonOf('sheet --json --locale fr')).toEqual(
      describeRules('tenThousand', { locale: fr }),
    );
  });

  test('an unknown --locale lists those there are', async () => {
    const { status, stderr } = await call('sheet --locale nl');
    expect([status, stderr]).toEqual([2, expect.stringContaining('en, de or fr; found "nl"')]);
  });

  test('--record takes a save or a record, in UTF-8 or UTF-16, with its own rules', async () => {
    const match = createMatch('pig', { players: ['Zoë', 'Bo'] });
    match.dispatch({ type: 'enterTurn', points: 23 });
    const stdout = renderSheet('pig', { record: match.record });
    const wide = Buffer.from(`\uFEFF${match.save()}`, 'utf16le');
    for (const input of [match.save(), JSON.stringify(match.record), wide]) {
      expect(await call('sheet --record -', { input })).toEqual({ status: 0, stdout, stderr: '' });
    }
  });

  test('--rules beside a record must be its own', async () => {
    const input = createMatch('pig', { players: 2 }).save();
    expect((await call('sheet --record - --rules pig', { input })).status).toBe(0);
    const { status, stderr } = await call('sheet --record - --rules pigShort', { input });
    expect([status, stderr]).toEqual([1, expect.stringContaining('target differs')]);
  });

  test.each([
    ['cut off', () => '{"version":1,"ru', '<stdin>: This is not a valid record'],
    ['newer', () => '{"version":2}', 'is in format 2'],
    ['endless', () => endless(' '), 'Cannot read <stdin>: it is larger than the limit of 64 MB.'],
  ])('refuses a record that is %s', async (_, input, message) => {
    const result = await call('sheet --record -', { input: input() });
    expect(result).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
  });
});
