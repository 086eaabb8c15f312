// A table that uses nothing newer plays as it did in 1.0.0, which wrote these fixtures.
import { readFileSync } from 'node:fs';
import * as library from 'bank-or-bust';
import { expect, test } from 'vitest';
import { digestOf, playSeeded } from './seeded-games.js';

const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/v1/${name}.json`, 'utf8'));

test.each(fixture('game-digests'))(
  '$rules gives the states, events, refusals and saves of 1.0.0',
  ({ rules, digests }) => {
    expect(digests.map((_, seed) => digestOf(playSeeded(library, rules, seed)))).toEqual(digests);
  },
);

test.each(fixture('states-played-on'))(
  'state %# of 1.0.0 goes straight into reduce',
  ({ state, actions, end }) => {
    let current = state;
    for (const action of actions) {
      current = library.reduce(current, action);
      expect(library.loadState(JSON.stringify(current))).toEqual(current);
    }
    expect(current).toEqual({ ...end, rules: state.rules, internal: current.internal });
  },
);
