import { expect, test } from 'vitest';
import { report, tenThousand, warningsOf } from './issues.js';

const chart = (scoring, rules) => tenThousand({ scoring, ...rules });
const own = (points, shape) => ({ name: 'Ours', points, ...shape });
const allSingles = { 2: 10, 3: 10, 4: 10, 6: 10 };

test('each message names the cause', () => {
  const inputs = [
    { game: 'pig', doubleBadFace: 25, doublesMultiplier: 2, mustRollAfterDouble: true },
    { game: 'hog', target: null, rounds: 5, ending: 'lastTurn' },
    {
      extends: 'fiveDice',
      scoring: { straight: 1500 },
      instantWin: { ofAKind: 6, when: 'anyRoll' },
    },
    tenThousand({ dice: 3, fourTwos: 'bust' }),
    chart({ singles: allSingles, noScore: 500 }),
    chart({ custom: [own(500, { dice: [2, 3] }), own(149, { dice: [1, 5] })] }),
  ];
  expect(report(inputs)).toMatchInlineSnapshot(`
    "no_effect [doubleBadFace] doubleBadFace has no effect: it takes 2 dice, and the game has 1. {}
    no_effect [doublesMultiplier] doublesMultiplier has no effect: it takes 2 dice, and the game has 1. {}
    no_effect [mustRollAfterDouble] mustRollAfterDouble has no effect: it takes 2 dice, and the game has 1. {}
    no_effect [ending] ending has no effect: there is no target. {}
    no_effect [instantWin] instantWin has no effect: it takes 6 dice, and the game has 5. {}
    no_effect [scoring,straight] scoring.straight has no effect: it takes 6 dice, and the game has 5. {}
    no_effect [fourTwos] fourTwos has no effect: it takes 4 dice, and the game has 3. {}
    no_effect [scoring,noScore] scoring.noScore has no effect: every full set of dice holds another line. {}
    never_pays [scoring,custom,1] scoring.custom.1 never pays: its dice are always worth more in other lines. {}"
  `);
});

test.each([
  [
    'a doubles rule with two dice',
    {
      extends: 'twoDicePig',
      doubleBadFace: 'bust',
      doublesMultiplier: 3,
      mustRollAfterDouble: true,
    },
  ],
  [
    'doubles rules turned off with one die',
    {
      extends: { extends: 'bigPig', mustRollAfterDouble: true },
      dice: 1,
      doublesMultiplier: 1,
      mustRollAfterDouble: false,
    },
  ],
  ['lines of the base that fewer dice cannot roll', tenThousand({ dice: 4 })],
  ['a line restated as it was', chart({ straight: 2500, singles: { 1: 150 } }, { dice: 5 })],
  ['a line turned off', chart({ straight: null }, { dice: 5 })],
  ['noScore turned off', { extends: 'zilch', scoring: { singles: allSingles, noScore: null } }],
  ['noScore where it can occur', chart({ noScore: 500 })],
  ['a five-dice line with five dice', chart({ fullHouse: 1500 }, { dice: 5 })],
  [
    'rules for just as many dice as there are',
    tenThousand({ dice: 5, instantWin: { ofAKind: 5, when: 'anyRoll' } }),
  ],
  ['four 2s with four dice', tenThousand({ dice: 4, fourTwos: 'wipe' })],
  [
    'four 2s turned off with three dice',
    { extends: tenThousand({ fourTwos: 'wipe' }), dice: 3, fourTwos: 'score' },
  ],
  ['no target, with the base’s ending', tenThousand({ target: null, rounds: 5 })],
  ['another ending', tenThousand({ ending: 'immediate' })],
  ['a line that pays for one face', chart({ fourOfAKind: 250 })],
  ['a line that only equals another split', chart({ custom: [own(150, { dice: [1, 5] })] })],
  ['a poor set that may not be split', chart({ sixOfAKind: 50, splitSets: false })],
  ['points that are no multiple of 50', chart({ straight: 1234 }, { target: 9999 })],
])('no warning for %s', (_, input) => {
  expect(warningsOf(input)).toEqual([]);
});

test('never_pays: another split beats the line for every face', () => {
  expect(warningsOf(chart({ twoTriplets: 499 }))).toEqual(['never_pays scoring.twoTriplets']);
  expect(warningsOf(chart({ twoTriplets: 500 }))).toEqual([]);
  expect(warningsOf(chart({ custom: [own(199, { groups: [3] })] }))).toEqual([
    'never_pays scoring.custom.0',
  ]);
});

test('a custom line is warned of only where it is new', () => {
  const [poor, other] = [own(1, { dice: [1] }), own(900, { dice: [2, 3] })];
  const large = own(900, { groups: [3, 3] });
  const input = {
    extends: chart({ custom: [poor, other] }),
    dice: 5,
    scoring: { custom: [other, poor, large] },
  };
  expect(warningsOf(input)).toEqual(['no_effect scoring.custom.2']);
});
