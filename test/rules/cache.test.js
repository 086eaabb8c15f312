import { expect, test } from 'vitest';
import { cached } from '../../src/base/cache.ts';

function counting(size) {
  const built = [];
  const find = cached(({ target }) => ({ target, order: built.push(target) }), size);
  return { built, find };
}

test('equal rules share what was built for them, and other rules do not', () => {
  const { find } = counting(2);
  const first = find({ target: 50 });
  expect(find({ target: 100 })).toEqual({ target: 100, order: 2 });
  expect(find({ target: 50 })).toBe(first);
});

test('past its size, the cache forgets the rules that were used longest ago', () => {
  const { built, find } = counting(2);
  for (const target of [1, 2, 1, 3, 1, 2]) find({ target });
  expect(built).toEqual([1, 2, 3, 2]);
});
