// Stands in for a later release, in which 10,000 has one more option and one more line.
import { loadMatch, loadState, replay } from 'bank-or-bust';
import { expect, test, vi } from 'vitest';
import { fixture } from './support.js';

vi.mock('../../src/rules/presets.js', async (original) => {
  const module = await original();
  const { tenThousand } = module.presets;
  const later = {
    ...tenThousand,
    newOption: false,
    scoring: { ...tenThousand.scoring, newLine: null },
  };
  return { ...module, presets: { ...module.presets, tenThousand: later } };
});

test.each([
  ['state-offer', loadState],
  ['record', replay],
  ['save', (save) => loadMatch(save).state],
])('the %s of today opens, with what came later turned off', (name, read) => {
  const { rules } = fixture(name);
  expect(read(fixture(name)).rules).toEqual({
    ...rules,
    newOption: false,
    scoring: { ...rules.scoring, newLine: null },
  });
});
