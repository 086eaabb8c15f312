// Runs every example of the README, the manual and the reference against the built package.
import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { parseRules } from 'bank-or-bust';
import { blocksOf, commandsOf, PAGES, SOURCES, withAssertions } from './blocks.js';

const app = mkdtempSync(join(tmpdir(), 'bank-or-bust-docs-'));
cpSync('examples/rules', join(app, 'examples/rules'), { recursive: true });
mkdirSync(join(app, 'node_modules'));
symlinkSync(resolve('.'), join(app, 'node_modules/bank-or-bust'), 'junction');
symlinkSync(resolve('node_modules/@reduxjs'), join(app, 'node_modules/@reduxjs'), 'junction');
afterAll(() => rmSync(app, { recursive: true }));

// No example goes online, and reading extra certificates takes most of Node's time to start.
const env = {
  ...process.env,
  FORCE_COLOR: undefined,
  NO_COLOR: '1',
  NODE_EXTRA_CA_CERTS: undefined,
};

const run = (program, args, cwd = app) => spawnSync(program, args, { cwd, encoding: 'utf8', env });

const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
const NPX = `npx() { shift; node node_modules/bank-or-bust/dist/cli.js "$@"; }`;

const CHECKS = {
  js(code) {
    // A block that opens with a file's name is that file, or more of it, for later blocks to use.
    const [, file = 'example.mjs', continued] = /^\/\/ (\w+\.mjs)(, continued)?\n/.exec(code) ?? [];
    if (continued) appendFileSync(join(app, file), code);
    else writeFileSync(join(app, file), withAssertions(code));
    const { status, stderr } = run(process.execPath, [file]);
    expect(status, stderr).toBe(0);
  },
  console(transcript) {
    const commands = commandsOf(transcript);
    expect(commands).not.toEqual([]);
    for (const { command, output } of commands) {
      const { stdout, stderr } = run('sh', ['-c', `${NPX}; ${command}`]);
      expect(stdout + stderr).toMatch(output);
    }
  },
  jsonc: (code) => expect(parseRules(code)).toMatchObject({ ok: true, warnings: [] }),
  json: (code) => expect(() => JSON.parse(code)).not.toThrow(),
  // Installing and building are too slow for here; `npm run test:package` does them.
  sh(code) {
    expect(code).toContain('npm ');
    const named = [...code.matchAll(/npm run ([\w:-]+)/g)].map((match) => match[1]);
    expect(Object.keys(scripts)).toEqual(expect.arrayContaining(named));
  },
};

// `npm run test:package` runs the README's page and its setting for pnpm.
const isRunHere = (file, language) =>
  language !== 'text' && !(file === 'README.md' && ['html', 'yaml'].includes(language));

const examplesOf = (file) => blocksOf(file).filter(({ language }) => isRunHere(file, language));

describe.each([...PAGES, ...SOURCES].filter((file) => examplesOf(file).length > 0))(
  '%s',
  (file) => {
    test.each(examplesOf(file))('$language at line $line', ({ language, code }) => {
      expect(Object.keys(CHECKS)).toContain(language);
      CHECKS[language](code);
    });
  },
);

test('an example with a wrong value fails', () => {
  expect(() => CHECKS.js('1 + 1; // => 3')).toThrow();
  expect(() => CHECKS.console('$ echo one\ntwo\n')).toThrow();
});

test.each(readdirSync('examples').filter((name) => name.endsWith('.js')))(
  'examples/%s runs',
  (name) => {
    const { status, stdout, stderr } = run(process.execPath, [`examples/${name}`], '.');
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).not.toMatch(/^$|undefined|NaN|\[object/);
  },
);
