// Whatever a match can save must load. The limits are made small here, so that many matches meet them.
import { createMatch, loadMatch } from 'bank-or-bust';
import { expect, test, vi } from 'vitest';
import { errorOf } from '../support/index.js';
import { orCode } from './support.js';

vi.mock('../../src/stored/limits.js', async (original) => ({
  ...(await original()),
  MAX_ACTIONS: 120,
  MAX_RECORD_LENGTH: 4000,
}));

test('a match refuses the action past the limit, and can still be undone and loaded', () => {
  const match = createMatch('pig', { players: 2, seed: 1 });
  for (let count = 0; count < 120; count++) match.bank();
  const save = match.save();
  expect(errorOf(match.roll)).toMatchObject({ code: 'too_large', details: { max: 120 } });
  expect(match.save()).toBe(save);
  const loaded = loadMatch(save);
  loaded.undo();
  expect(loaded.roll().revision).toBe(120);
});

test('a match refuses the action that would make its save too long to load', () => {
  for (let seed = 0; seed < 60; seed++) {
    const match = createMatch(
      { extends: 'hog', target: 1e8 },
      { players: ['"'.repeat(seed)], seed },
    );
    let code;
    while (!code) ({ code } = orCode(() => match.roll(5)));
    expect(code).toBe('too_large');
    expect(match.save().length).toBeGreaterThan(3950);
    for (let left = seed % 3; left > 0; left--) match.undo();
    expect(loadMatch(match.save()).save()).toBe(match.save());
  }
});
