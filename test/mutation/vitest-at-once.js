// As much of Vitest as the engine's tests use. A test runs where it is declared, and a failure throws.
import { chai, expect, vi } from 'vitest';

const trimLines = (text) => text.trim().replace(/^ +/gm, '');

// Vitest's own matcher needs its worker. The engine's snapshots are all text.
chai.Assertion.addMethod('toMatchInlineSnapshot', function (snapshot) {
  expect(trimLines(`"${chai.util.flag(this, 'object')}"`)).toBe(trimLines(snapshot));
});

function withEach(declare) {
  declare.each = (rows) => (name, body) => {
    for (const row of rows) declare(name, () => (Array.isArray(row) ? body(...row) : body(row)));
  };
  return declare;
}

/** `around(index, body)` runs or skips each test. */
export function vitestAtOnce(around) {
  const cleanUps = [];
  let count = 0;
  function test(name, body) {
    try {
      if (around(count++, body) instanceof Promise)
        throw new Error('This runner takes no asynchronous test.');
    } catch (error) {
      throw new Error(`${name}: ${error}`, { cause: error });
    } finally {
      for (const cleanUp of cleanUps) cleanUp();
    }
  }
  const describe = (_, body) => body();
  const afterEach = (cleanUp) => cleanUps.push(cleanUp);
  return { describe: withEach(describe), test: withEach(test), it: test, afterEach, expect, vi };
}
