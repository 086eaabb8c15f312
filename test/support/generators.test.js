// A property proves little if its generator never reaches the cases that matter.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyPlayedGame } from './index.js';

const games = fc.sample(anyPlayedGame(), { seed: 1, numRuns: 400 });
const events = games.flatMap(({ states }) => states.flatMap((state) => state.events));
const distinct = (values) => [...new Set(values)].filter(Boolean).sort().join(' ');

test('generated games hold every event', () => {
  expect(distinct(events.map((event) => event.type))).toBe(
    'banked busted gameOver hotDice joined kept left overshot pickedUp rolled scoreChanged ' +
      'skipped targetReached turnStarted',
  );
});

test('generated games hold every reason for a score to change and for a game to end', () => {
  expect(distinct(events.map((event) => event.reason))).toBe(
    'abandoned adjust bank bustScore gift instantWin lastStanding penalty rounds target wipe',
  );
});

test('generated games hold every refusal of a well-formed action', () => {
  const codes = games.flatMap(({ attempts }) => attempts.map(({ result }) => result.error?.code));
  expect(distinct(codes)).toBe(
    'below_minimum below_opening_score invalid_setup must_keep must_roll no_offer ' +
      'not_in_this_game not_rolled not_scoring not_your_turn stale_action turn_started ' +
      'wrong_dice_count',
  );
});

test('most generated games are played to their end', () => {
  const finished = games.filter(({ states }) => states.at(-1).phase === 'over');
  expect(finished.length).toBeGreaterThan(0.9 * games.length);
});
