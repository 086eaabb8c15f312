// What the laws are written with.
import assert from 'node:assert/strict';

/** Whether `actual` has all that `expected` has. It is many times as fast as `assert`'s own. */
export function holds(actual, expected) {
  if (Object.is(actual, expected)) return true;
  if (!actual || !expected || typeof expected !== 'object') return false;
  if (Array.isArray(expected)) {
    return actual.length === expected.length && expected.every((v, i) => holds(actual[i], v));
  }
  for (const key in expected) if (!holds(actual[key], expected[key])) return false;
  return true;
}

export function assertHolds(actual, expected) {
  if (!holds(actual, expected)) assert.deepEqual(actual, expected);
}

export const assertSame = (a, b) => void (assertHolds(a, b), assertHolds(b, a));

export const arePartners = ({ players }, a, b) =>
  a === b || (players[a].team !== null && players[a].team === players[b].team);
export const eventOf = (state, type) => state.events.find((event) => event.type === type);
export const changesOf = (state) => state.events.filter((event) => event.type === 'scoreChanged');

/** A check of the accepted actions alone. */
export const onAccepted =
  (check) =>
  ({ before, action, result }) =>
    result.ok && check(before, action, result.state);

export const rulesThatActed = ({ events, rules }) =>
  events
    .filter(({ type }) => type === 'houseRule')
    .map(({ name }) => rules.houseRules.find((rule) => rule.name === name));
