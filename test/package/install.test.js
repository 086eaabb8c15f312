// Installs the package outside the checkout, both ways that the README gives, and uses it there.
import { execFileSync, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { blocksOf, withAssertions } from '../docs/blocks.js';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), 'bank-or-bust-install-'));
const clone = join(scratch, 'clone');
const tarball = join(clone, `bank-or-bust-${version}.tgz`);

// npm hands its settings for this checkout down to scripts; a user's shell has none of them.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([key]) => !/^npm_(package|lifecycle|config_local_prefix)|^FORCE_COLOR$/.test(key),
  ),
);
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
const QUICKLY = ['--prefer-offline', '--no-audit', '--no-fund'];

beforeAll(() => {
  const files = run('.', 'git', 'ls-files', '--cached', '--others', '--exclude-standard', '-z');
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(clone, file));
  run(clone, 'git', 'init', '--quiet');
  run(clone, 'git', 'add', '.');
  run(
    clone,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '-m',
    'Copy',
  );
  run(clone, 'npm', 'ci', ...QUICKLY);
  run(clone, 'npm', 'pack');
});
afterAll(() => rmSync(scratch, { recursive: true }));

test('npm start scores a roll, checks two configs and plays a game', () => {
  expect(run(clone, 'npm', 'start')).toMatch(/1050.*Did you mean "target".* wins/s);
});

test('the tarball is clean under publint and arethetypeswrong', () => {
  expect(run(clone, 'npx', '--no', '--', 'publint', 'run', tarball, '--strict')).toContain(
    'All good',
  );
  expect(run(clone, 'npx', '--no', '--', 'attw', tarball)).toContain('No problems found');
});

describe.each([
  ['a tarball', tarball],
  ['a git URL', `git+${pathToFileURL(clone)}`],
])('installed from %s', (name, source) => {
  const app = join(scratch, name);
  const node = (file, code) => {
    writeFileSync(join(app, file), code);
    return run(app, process.execPath, file).trim();
  };
  const command = (...args) =>
    spawnSync('npx', ['--no', '--', 'bank-or-bust', ...args], { cwd: app, env, encoding: 'utf8' });

  beforeAll(() => {
    mkdirSync(app);
    writeFileSync(join(app, 'package.json'), '{ "private": true }');
    run(app, 'npm', 'install', source, ...QUICKLY);
  });

  test('it runs the README’s first example', () => {
    const { code } = blocksOf('README.md').find(({ language }) => language === 'js');
    expect(node('readme.mjs', `${withAssertions(code)}\nconsole.log(game.players[0].score);`)).toBe(
      '1050',
    );
  });

  test('every entry point can be required', () => {
    const code = `console.log(
      require('bank-or-bust').parseRules('"pig"').rules.name,
      require('bank-or-bust/strategy').rollOdds(1, 'pig').busts,
      require('bank-or-bust/sheet').describeRules('hog').title,
      require('bank-or-bust/rules.schema.json').title)`;
    expect(node('require.cjs', code)).toBe('Pig 1 Hog bank-or-bust rules');
  });

  test('a match is played, undone and saved, and goes on with the same dice in another process', () => {
    const play = 'match.roll(3); match.roll(4); console.log(JSON.stringify(match.state));';
    const original = node(
      'save.mjs',
      `import { writeFileSync } from 'node:fs';
      import { createMatch } from 'bank-or-bust';
      const match = createMatch('hog', { players: 2 });
      match.roll(2); match.roll(2); match.undo();
      writeFileSync('save.json', match.save());
      ${play}`,
    );
    const resumed = node(
      'load.mjs',
      `import { readFileSync } from 'node:fs';
      import { loadMatch } from 'bank-or-bust';
      const match = loadMatch(readFileSync('save.json', 'utf8'));
      ${play}`,
    );
    expect(JSON.parse(resumed)).toEqual({ ...JSON.parse(original), revision: 3 });
  });

  test('the command gives its version, explains a broken file and prints a sheet', () => {
    expect(command('--version').stdout).toContain(version);
    writeFileSync(join(app, 'house.json'), '{\n  "extends": "pig",\n  "targt": 50\n}');
    const { status, stdout, stderr } = command('check', 'house.json');
    expect(status).toBe(1);
    expect(stdout + stderr).toMatch(/house\.json:3:3.*Did you mean "target"/);
    expect(command('sheet', '--format', 'html', '--players', 'Ann,Bo').stdout).toMatch(
      /^<!doctype html>.*Ann.*Bo/is,
    );
  });
});
