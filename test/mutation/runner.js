// A test runner for Stryker. Vitest's starts a worker for each mutant, which costs many times as much
// as the tests that kill it. This one compiles the engine's test files once and runs them in its own
// process, each on a fresh copy of the engine.
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'esbuild';
import { vitestAtOnce } from './vitest-at-once.js';

const FOLDERS = ['test/game', 'test/scoring', 'test/rules', 'test/dice'];
// A mutant that survives runs every file, and these take several times as long as all the others.
const TOO_SLOW = /every-roll|properties|stores/;
// What these work out is kept, so only the first test that needs it is seen to reach their code.
const CACHED = /src.chart.|compile|score-table|cache/;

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
  return (around) => run((name) => (name === 'vitest' ? vitestAtOnce(around) : require(name)));
}

class Runner {
  /** Neighbouring mutants tend to fall to the same files, so the latest killers go first. */
  order = FILES;

  capabilities() {
    return { reloadEnvironment: true };
  }

  async init() {
    process.env.TEST_SCALE ??= '0.3';
    const compiled = await Promise.all(FILES.map(compile));
    this.files = new Map(FILES.map((file, index) => [file, compiled[index]]));
  }

  /** Why the file fails, or `undefined`. */
  failureOf(file, around) {
    try {
      this.files.get(file)(around);
    } catch (error) {
      return String(error).slice(0, 500);
    }
  }

  /** A test's id is `file#index`. What runs outside the tests counts for the id `file`. */
  async dryRun() {
    const tests = FILES.flatMap((file) => {
      const ids = [(stryker.currentTestId = file)];
      const start = performance.now();
      const failureMessage = this.failureOf(file, (index, body) => {
        ids.push((stryker.currentTestId = `${file}#${index}`));
        const result = body();
        stryker.currentTestId = file;
        return result;
      });
      const outcome = { fileName: file, status: failureMessage ? 1 : 0, failureMessage };
      const timeSpentMs = (performance.now() - start) / ids.length;
      return ids.map((id) => ({ id, name: id, timeSpentMs, ...outcome }));
    });
    stryker.currentTestId = undefined;
    return { status: 'complete', tests, mutantCoverage: stryker.mutantCoverage };
  }

  async mutantRun({ activeMutant, hitLimit, testFilter = FILES }) {
    Object.assign(stryker, { activeMutant: activeMutant.id, hitLimit, hitCount: 0 });
    const isCached = CACHED.test(activeMutant.fileName);
    const ids = new Set(testFilter);
    const reached = new Set(testFilter.map((id) => id.split('#')[0]));
    const files = this.order.filter((file) => reached.has(file));
    for (const [count, file] of files.entries()) {
      const isWhole = isCached || ids.has(file);
      const failureMessage = this.failureOf(
        file,
        (index, body) => (isWhole || ids.has(`${file}#${index}`)) && body(),
      );
      if (stryker.hitCount > hitLimit) return { status: 'timeout', reason: 'An endless loop.' };
      if (!failureMessage) continue;
      this.order = [...new Set([file, ...this.order])];
      return { status: 'killed', killedBy: [file], failureMessage, nrOfTests: count + 1 };
    }
    return { status: 'survived', nrOfTests: files.length };
  }
}

export const strykerPlugins = [{ kind: 'TestRunner', name: 'in-process', injectableClass: Runner }];
