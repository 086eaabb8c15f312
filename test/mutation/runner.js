// A test runner for Stryker. Vitest's starts a worker for each mutant, which costs many times as much
// as the tests that kill it. This one compiles the engine's test files once and runs them in its own
// process, each on a fresh copy of the engine. To Stryker, a file is one test.
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'esbuild';
import { vitestAtOnce } from './vitest-at-once.js';

const FOLDERS = ['test/game', 'test/scoring', 'test/rules', 'test/dice'];
// A mutant that survives runs every file, and these take several times as long as all the others.
const TOO_SLOW = /every-roll|properties|stores/;

const FILES = FOLDERS.flatMap((folder) =>
  readdirSync(folder).map((name) => `${folder}/${name}`),
).filter((file) => file.endsWith('.test.js') && !TOO_SLOW.test(file));

const require = createRequire(import.meta.url);

/** The instrumented source reads its active mutant here, and counts what it covers. */
const stryker = (globalThis.__stryker__ ??= {});

async function compile(file) {
  const { outputFiles } = await build({
    // Stryker moves into its sandbox after it has loaded this module.
    absWorkingDir: process.cwd(),
    entryPoints: [file],
    bundle: true,
    format: 'cjs',
    platform: 'node',
    packages: 'external',
    alias: { 'bank-or-bust': './src/index.ts' },
    write: false,
  });
  const run = new Function('require', `'use strict';${outputFiles[0].text}`);
  return () => run((name) => (name === 'vitest' ? vitestAtOnce() : require(name)));
}

class Runner {
  /** Neighbouring mutants tend to fall to the same file, so it goes first. */
  lastKiller = null;

  capabilities() {
    return { reloadEnvironment: true };
  }

  async init() {
    process.env.TEST_SCALE ??= '0.3';
    const compiled = await Promise.all(FILES.map(compile));
    this.files = new Map(FILES.map((file, index) => [file, compiled[index]]));
  }

  /** Why the file fails, or `undefined`. */
  failureOf(file) {
    try {
      this.files.get(file)();
    } catch (error) {
      return String(error).slice(0, 500);
    }
  }

  async dryRun() {
    const tests = FILES.map((file) => {
      stryker.currentTestId = file;
      const start = performance.now();
      const failureMessage = this.failureOf(file);
      const status = failureMessage ? 1 : 0;
      const timeSpentMs = performance.now() - start;
      return { id: file, name: file, fileName: file, status, failureMessage, timeSpentMs };
    });
    stryker.currentTestId = undefined;
    return { status: 'complete', tests, mutantCoverage: stryker.mutantCoverage };
  }

  async mutantRun({ activeMutant, hitLimit, testFilter = FILES }) {
    Object.assign(stryker, { activeMutant: activeMutant.id, hitLimit, hitCount: 0 });
    const files = [...new Set([this.lastKiller, ...FILES])].filter((f) => testFilter.includes(f));
    for (const [index, file] of files.entries()) {
      const failureMessage = this.failureOf(file);
      if (stryker.hitCount > hitLimit) return { status: 'timeout', reason: 'An endless loop.' };
      if (!failureMessage) continue;
      this.lastKiller = file;
      return { status: 'killed', killedBy: [file], failureMessage, nrOfTests: index + 1 };
    }
    return { status: 'survived', nrOfTests: files.length };
  }
}

export const strykerPlugins = [{ kind: 'TestRunner', name: 'in-process', injectableClass: Runner }];
