import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { call, CONTROLS, endless, HOSTILE, lines, scratch } from './harness.js';

const COMMANDS = [
  'score',
  'check',
  'presets',
  'sheet',
  'odds',
  'solve',
  'simulate',
  'play',
  'review',
];

describe('help', () => {
  test.each(['--help', '-h', 'help', 'help help'])(
    '%s shows every command in use',
    async (args) => {
      const { status, stdout, stderr } = await call(args);
      expect([status, stderr]).toEqual([0, '']);
      for (const name of COMMANDS) expect(stdout).toContain(`\n  bank-or-bust ${name}`);
    },
  );

  test('no arguments are a wrong call, answered with the help', async () => {
    const { stdout: help } = await call('--help');
    expect(await call('')).toEqual({ status: 2, stdout: '', stderr: help });
  });

  test.each(COMMANDS)('%s has its own, with examples, in 80 columns', async (name) => {
    const help = await call(`${name} --help`);
    expect(help.status).toBe(0);
    expect(help.stdout).toContain(`Examples\n  bank-or-bust ${name}`);
    expect(help.stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
    expect(await call(`help ${name}`)).toEqual(help);
    expect(await call(`${name} --nonsense -h`)).toEqual(help);
  });

  test.each(COMMANDS)('the manual has every option of %s', async (name) => {
    const manual = readFileSync(new URL('../../docs/command.md', import.meta.url), 'utf8');
    const section = manual.split('\n## ').find((part) => part.startsWith(`\`${name}\``));
    const options = (await call(`${name} --help`)).stdout.match(/(?<=^ {2})--[\w-]+/gm);
    const text = `${section} ${manual.match(/^## What the commands share[^#]*/m)}`;
    expect(options.filter((option) => !text.includes(option))).toEqual([]);
  });

  test('--version is the package’s', async () => {
    const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url)));
    expect(await call('--version')).toEqual({ status: 0, stdout: lines(version), stderr: '' });
  });
});

test.each([
  ['scroe', 'There is no command "scroe". Did you mean "score"?'],
  ['constructor', 'The commands are score, check,'],
  ['--verison', 'Did you mean "--version"?'],
  ['--rules pig score 4', 'A command must come first; found "--rules".'],
  ['score 1 --rule pig', 'score has no option "--rule". Did you mean "--rules"?'],
  ['score 1 --toString', 'score has no option "--toString".'],
  ['score 1 --rules', '--rules needs a value: --rules RULES.'],
  ['score 1 --rules=', '--rules needs a value'],
  ['score 1 --rules --json', '--rules needs a value'],
  ['score 1 --json=no', '--json takes no value.'],
  ['score 1 --rules pig --rules hog', '--rules is given twice.'],
  ['score', 'Give the dice to score'],
  ['check', 'Name a rules file'],
  ['check - -', 'Only one file can be standard input'],
  ['odds pig', 'odds takes only options; found "pig".'],
  ['sheet --format pdf', '--format must be text, markdown or html; found "pdf".'],
  ['sheet --players Ann,,Bo', '--players has an empty entry'],
  ['sheet --players 101', '--players must be a whole number from 1 to 100'],
  ['sheet --teams 2', '--teams needs --players.'],
  ['sheet --players 4 --teams 5', '--teams must be a whole number from 1 to 4'],
  ['sheet --json --format html', '--json cannot go with --format.'],
  ['sheet --record a --players 2', '--record cannot go with --players.'],
  ['solve --out -', '--out must name a file.'],
  ['simulate', 'Name a strategy for each seat'],
  ['simulate hold-at', 'hold-at needs a number, such as hold-at:20.'],
  ['simulate hold-at:2.5', 'The N of hold-at:N must be a whole number'],
  ['simulate random:3', 'random takes nothing after it'],
  ['simulate kep-pace', 'Did you mean "keep-pace"?'],
  ['simulate random --games 0', '--games must be a whole number from 1 to 1,000,000,000'],
  ['simulate random --games 10.000', 'found "10.000"'],
  ['simulate random --solution a', '--solution is for the strategy "perfect"'],
  ['play --rules -', 'play reads its moves from standard input'],
  ['play --players 0', 'A game needs a player or a bot.'],
  ['play --bots -1', '--bots must be a whole number from 0 to 100'],
  ['play --resume a --seed 1', '--resume cannot go with --seed.'],
])('%s is a wrong call', async (args, message) => {
  const { status, stdout, stderr } = await call(args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(message);
  expect(stderr).toMatch(/^bank-or-bust: .*\nTry "bank-or-bust (\w+ )?--help"\.\n$/);
});

describe('--rules', () => {
  test.each(['bigPig', 'Big Pig', 'big-pig', 'BIG_PIG'])('takes the preset %s', async (name) => {
    expect((await call(['score', '66', '--rules', name])).stdout).toMatch(/^24 points/);
  });

  test('takes a file or standard input', async () => {
    const text = '{ "extends": "pig", "badFace": 6, } // ours';
    const folder = scratch({ ours: text });
    expect((await folder.call('score 6 --rules ours')).stdout).toBe('Bust\n');
    expect((await call('score 6 --rules -', { input: text })).stdout).toBe('Bust\n');
  });

  test('a preset comes before a file of its name, which a path still reaches', async () => {
    const folder = scratch({ pig: { extends: 'pig', badFace: 6 } });
    expect((await folder.call('score 6 --rules pig')).stdout).toMatch(/^6 points/);
    expect((await folder.call('score 6 --rules ./pig')).stdout).toBe('Bust\n');
  });

  test('warnings go to standard error, and leave the result alone', async () => {
    const input = '{"extends":"pig","doubleBadFace":"bust"}';
    const { status, stdout, stderr } = await call('score 4 --rules - --json', { input });
    expect([status, JSON.parse(stdout).points]).toEqual([0, 4]);
    expect(stderr).toMatch(/^<stdin>:1:18: warning: .*\[no_effect]\n$/);
  });

  test.each([
    ['frakle', 'There is no preset or file "frakle". Did you mean "farkle"?'],
    ['gone.json', 'Cannot read gone.json: no such file or directory.'],
    ['.', 'Cannot read .: it is a folder.'],
    ['typo.json', 'typo.json:1:18: error: Unknown option "targt". Did you mean "target"?'],
    ['-', '<stdin>:1:1: error: Rules may be at most 1 MB'],
  ])('%s is refused', async (source, message) => {
    const folder = scratch({ 'typo.json': { extends: 'pig', targt: 5 } });
    const result = await folder.call(['score', '4', '--rules', source], { input: endless(' ') });
    expect(result).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
  });
});

test.each([
  [true, {}, true],
  [true, { NO_COLOR: '1' }, false],
  [true, { NO_COLOR: '' }, true],
  [true, { TERM: 'dumb' }, false],
  [true, { FORCE_COLOR: '0' }, false],
  [false, {}, false],
  [false, { FORCE_COLOR: '1' }, true],
  [false, { FORCE_COLOR: '1', NO_COLOR: '1' }, false],
])('terminal %s with %j has colour: %s', async (terminal, env, hasColour) => {
  const { stdout } = await call('score 2', { terminal, env });
  expect(stdout).toBe(hasColour ? '\u001b[31mBust\u001b[39m\n' : 'Bust\n');
});

describe('output that fails', () => {
  const failing = (code, message) => () => Object.assign(new Error(message), { code });

  test('a closed pipe is quiet, and hides no failed check', async () => {
    const onOutput = failing('EPIPE');
    expect(await call('presets', { onOutput })).toMatchObject({ status: 0, stderr: '' });
    expect(await call('check -', { onOutput, input: '{' })).toMatchObject({
      status: 1,
      stderr: '',
    });
  });

  test('a full disk is reported', async () => {
    expect(await call('sheet', { onOutput: failing('ENOSPC', 'no room') })).toMatchObject({
      status: 1,
      stderr: 'bank-or-bust: Cannot write the output: no room.\n',
    });
  });
});

describe('users’ text stays text', () => {
  const custom = [{ name: HOSTILE, points: 500, dice: [2, 3] }];
  const files = {
    'named.json': { extends: 'tenThousand', name: HOSTILE, target: 100, scoring: { custom } },
    'keys.json': { extends: 'pig', [HOSTILE]: 1, ending: HOSTILE },
  };

  test.each([
    [[HOSTILE]],
    [['score', `--${HOSTILE}`]],
    [['score', HOSTILE]],
    [['score', '23', '--rules', 'named.json']],
    [['score', '23', '--rules', 'named.json', '--json']],
    [['check', 'keys.json']],
    [['check', 'keys.json', '--json']],
    [['check', HOSTILE, '--json']],
    [['presets', HOSTILE]],
    [['odds', '--rules', 'named.json']],
    [['sheet', '--rules', 'named.json', '--players', `a${HOSTILE}`]],
    [['sheet', '--rules', 'named.json', '--json']],
    [['solve', '--rules', 'named.json']],
    [['simulate', 'random', '--rules', 'named.json', '--games', '1', '--seed', HOSTILE]],
    [['play', '--rules', 'named.json', '--players', `a${HOSTILE}`, '--json']],
  ])('in call %#', async (args) => {
    const input = lines('', '', HOSTILE, 'scores', 'rules', `save no/${HOSTILE}`);
    const { stdout, stderr } = await scratch(files).call(args, { input });
    expect(stdout + stderr).toContain('\\u001b');
    expect(stdout + stderr).not.toMatch(CONTROLS);
  });

  test('and JSON still holds it exactly', async () => {
    const { stdout } = await scratch(files).call('score 23 --rules named.json --json');
    expect(JSON.parse(stdout).lines[0].name).toBe(HOSTILE);
  });
});

test('any call ends with a status, and no error is unexpected', async () => {
  const folder = scratch({ 'junk.json': '[1' });
  const word = fc.oneof(
    fc.constantFrom('--json', '--players', '--bots', '--teams', '--format', '--record', '--seed'),
    fc.constantFrom('--resume', '--solution', '--real-dice', '--', '-', '', '2', 'junk.json'),
    fc.constantFrom('random', 'hold-at:9', 'throw-dice:3', 'html', '__proto__', 'a'.repeat(300)),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const starts = ['score', 'check', 'presets', 'sheet', 'odds', 'play --rules pigKids'];
  const start = fc.constantFrom(...starts, 'simulate --games 2 --rules pigKids');
  const property = fc.asyncProperty(
    start,
    fc.array(word, { maxLength: 4 }),
    async (first, rest) => {
      const { status, stdout, stderr } = await folder.call([...first.split(' '), ...rest]);
      expect([0, 1, 2]).toContain(status);
      expect(stderr).not.toContain('Unexpected error');
      expect(stdout + stderr).not.toMatch(CONTROLS);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
