import { defineRules, presets, validateRules } from 'bank-or-bust';
import { expect, test } from 'vitest';
import { viaJson } from '../support/helpers.js';

const common = { rounds: null, ties: 'shared' };
const race = { ...common, target: 100, ending: 'immediate', badFace: 1 };
const pig = {
  ...race,
  game: 'pig',
  dice: 1,
  doubleBadFace: 'wipe',
  doublesMultiplier: 1,
  mustRollAfterDouble: false,
  tally: 'points',
};
const triples = { 1: 1000, 2: 200, 3: 300, 4: 400, 5: 500, 6: 600 };
const tenThousand = (scoring, rules) => ({
  ...common,
  game: 'tenThousand',
  target: 10_000,
  ending: 'lastTurn',
  dice: 6,
  openingScore: 0,
  minimumBank: 0,
  mustRollHotDice: false,
  overshoot: 'allowed',
  fourTwos: 'score',
  instantWin: null,
  pickUp: false,
  scorelessPenalty: null,
  allowNegative: false,
  ...rules,
  scoring: {
    singles: { 1: 100, 2: 0, 3: 0, 4: 0, 5: 50, 6: 0 },
    threeOfAKind: triples,
    fourOfAKind: 1000,
    fiveOfAKind: 2000,
    sixOfAKind: 3000,
    straight: 2500,
    threePairs: 1500,
    lowStraight: null,
    highStraight: null,
    twoTriplets: null,
    fourAndPair: null,
    fullHouse: null,
    noScore: null,
    custom: [],
    splitSets: true,
    ...scoring,
  },
});
const noSixDiceLines = { straight: null, threePairs: null, sixOfAKind: null };
const doubling = {
  fourOfAKind: { timesTriple: 2 },
  fiveOfAKind: { timesTriple: 4 },
  sixOfAKind: { timesTriple: 8 },
};

const EXPECTED = {
  pig: ['Pig', pig],
  pigShort: ['Short Pig', { ...pig, target: 50 }],
  pigKids: ['Pig with Counters', { ...pig, target: 30, tally: 'counters' }],
  twoDicePig: ['Two-dice Pig', { ...pig, dice: 2 }],
  bigPig: ['Big Pig', { ...pig, dice: 2, doubleBadFace: 25, doublesMultiplier: 2 }],
  hog: ['Hog', { ...race, game: 'hog', maxDice: 100, bustScore: 0 }],
  tenThousand: ['10,000', tenThousand()],
  fiveDice: ['10,000 with Five Dice', tenThousand(noSixDiceLines, { dice: 5 })],
  farkle: [
    'Farkle',
    tenThousand(
      {
        threeOfAKind: { ...triples, 1: 300 },
        straight: 1500,
        fourAndPair: 1500,
        twoTriplets: 2500,
      },
      { openingScore: 500 },
    ),
  ],
  zilch: [
    'Zilch',
    tenThousand(
      { ...doubling, straight: 1500, fourAndPair: 1500, noScore: 500 },
      { minimumBank: 300, scorelessPenalty: { turns: 3, points: 500 } },
    ),
  ],
  greedKata: [
    'Greed',
    tenThousand(
      { ...noSixDiceLines, fourOfAKind: null, fiveOfAKind: null },
      { dice: 5, openingScore: 300, target: 3000 },
    ),
  ],
  tavern: [
    'Tavern Dice',
    tenThousand(
      { ...doubling, lowStraight: 500, highStraight: 750, straight: 1500, threePairs: null },
      { target: 4000, ending: 'immediate' },
    ),
  ],
};

const isDeeplyFrozen = (value) =>
  typeof value !== 'object' ||
  value === null ||
  (Object.isFrozen(value) && Object.values(value).every(isDeeplyFrozen));

test('every preset is as the manual gives it', () => {
  const expected = Object.entries(EXPECTED).map(([key, [name, rules]]) => [
    key,
    { ...rules, name },
  ]);
  expect(presets).toStrictEqual(Object.fromEntries(expected));
});

test('presets and defined rules are deeply frozen', () => {
  expect(isDeeplyFrozen(presets)).toBe(true);
  const input = {
    game: 'tenThousand',
    scoring: { custom: [{ name: 'Run', points: 5, dice: [2, 3] }] },
  };
  expect(isDeeplyFrozen(defineRules(input))).toBe(true);
  expect(isDeeplyFrozen(validateRules(input).rules)).toBe(true);
  expect(Object.isFrozen(input.scoring.custom[0].dice)).toBe(false);
});

test('no preset has a warning, by name or as complete rules', () => {
  for (const [name, rules] of Object.entries(presets)) {
    for (const input of [name, { extends: name }, rules, viaJson(rules)]) {
      expect(validateRules(input)).toStrictEqual({ ok: true, rules, warnings: [] });
      expect(validateRules(input, { coerce: true })).toStrictEqual({
        ok: true,
        rules,
        warnings: [],
      });
    }
  }
});
