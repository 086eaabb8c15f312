import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { launch } from './browser.js';

let app;
before(async () => (app = await launch()));
after(() => app?.close());

/** A test in a fresh page, which also fails on any error or warning in the console. */
export function pageTest(name, run, { expectedProblem, ...options } = {}) {
  test(name, async () => {
    const { page, problems } = await app.open(options);
    try {
      await run(page);
      assert.deepEqual(
        problems.filter((problem) => !expectedProblem?.test(problem)),
        [],
      );
    } finally {
      await page.context().close();
    }
  });
}
