import { createScorer, listKeeps, presets, scoreKeep, scoreRoll } from 'bank-or-bust';
import { expect, test } from 'vitest';
import { anyTenThousandRules, forAll } from '../support/index.js';
import { holds } from '../support/laws/checks.js';
import { sorted } from '../support/naive-scorer.js';
import { assertAgrees, canRoll, rollsOf } from './compare.js';

const ROLLS = [1, 2, 3, 4, 5, 6].flatMap(rollsOf);
const HANDS = ROLLS.map((roll) => sorted(roll).join(''));

/** The first order of each hand is checked in full; every other must give the same answers. */
function checkEveryRoll(rules) {
  const scorer = createScorer(rules);
  const hasChart = rules.game === 'tenThousand';
  const known = new Map();
  ROLLS.forEach((roll, index) => {
    if (!canRoll(rules, roll)) return;
    const answers = [scoreRoll(roll, rules), scorer(roll)];
    if (hasChart) answers.push(listKeeps(roll, rules), scoreKeep(roll, rules));
    const first = known.get(HANDS[index]);
    if (!first) {
      assertAgrees(roll, rules);
      expect(answers[1]).toBe(answers[0].points);
      known.set(HANDS[index], answers);
    } else if (!holds(answers, first) || !holds(first, answers)) {
      expect(answers, `the roll ${roll}`).toEqual(first);
    }
  });
}

test('there are 55,986 ordered rolls of one to six dice', () => {
  expect(new Set(ROLLS.map(String)).size).toBe(55_986);
});

test.each(Object.keys(presets))('every roll of %s agrees with a naive scorer', (name) => {
  checkEveryRoll(presets[name]);
});

test('every roll under generated charts agrees with a naive scorer', () => {
  forAll(anyTenThousandRules({ overrides: { dice: 6 } }), 12, checkEveryRoll);
});

test('one to six dice bust in 4, 16, 60, 204, 600 and 1080 ways; six in 1440 without three pairs', () => {
  const busts = (count, score) => rollsOf(count).filter((roll) => score(roll) === 0).length;
  expect([1, 2, 3, 4, 5, 6].map((count) => busts(count, createScorer()))).toEqual([
    4, 16, 60, 204, 600, 1080,
  ]);
  expect(busts(6, createScorer({ game: 'tenThousand', scoring: { threePairs: null } }))).toBe(1440);
});
