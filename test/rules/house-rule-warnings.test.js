import { validateRules } from 'bank-or-bust';
import { describe, expect, test } from 'vitest';
import { report } from './issues.js';

const USUAL_EFFECT = {
  roll: 'reroll',
  scored: 'win',
  bank: 'refuse',
  pickUp: 'refuse',
  turnEnd: 'win',
};
const table = (base, ...rules) => ({
  extends: base,
  houseRules: rules.map(({ on = 'roll', ...more }, index) => ({
    name: `Rule ${index}`,
    on,
    do: USUAL_EFFECT[on],
    ...more,
  })),
});
const reasonsOf = (input) => {
  const { errors, warnings } = validateRules(input);
  expect(errors).toBeUndefined();
  return warnings.map(({ details }) => details.reason);
};
const farkle = (overrides) => ({ extends: 'farkle', ...overrides });

test('each message names the cause', () => {
  const inputs = [
    table(
      'pig',
      { when: { has: [6, 6] } },
      { when: { round: 0 } },
      { inARow: false, when: { sum: 6 } },
      { when: { has: [6] } },
    ),
    table('farkle', { on: 'pickUp' }, { on: 'turnEnd', when: { outcome: 'overshoot' } }),
  ];
  expect(report(inputs)).toMatchInlineSnapshot(`
    "no_effect [houseRules,0] houseRules.0 has no effect: no roll can meet it at that moment. {"reason":"no_roll"}
    no_effect [houseRules,1] houseRules.1 has no effect: it can never hold at this table. {"reason":"never_holds"}
    no_effect [houseRules,2,inARow] houseRules.2.inARow has no effect: it needs "times". {"reason":"needs_option","text":"times"}
    no_effect [houseRules,3] houseRules.3 has no effect: whenever it holds, "Rule 2" has decided before it. {"reason":"pre_empted","other":"Rule 2"}
    no_effect [houseRules,0] houseRules.0 has no effect: it needs "pickUp". {"reason":"needs_option","text":"pickUp"}
    no_effect [houseRules,1] houseRules.1 has no effect: it needs "overshoot". {"reason":"needs_option","text":"overshoot"}"
  `);
});

test('a table answers only for its own rules, at their place in its own list', () => {
  const base = table('pig', { when: { sum: 7 } }, { when: { sum: 6 } });
  expect(reasonsOf({ extends: base })).toEqual([]);
  const own = {
    extends: base,
    houseRules: [{ name: 'Late', on: 'roll', when: { sum: 6 }, do: 'bust' }],
  };
  expect(validateRules(own).warnings).toMatchObject([
    { path: ['houseRules', 0], details: { other: 'Rule 1' } },
  ]);
});

// Each row has a rule that can never act, and its nearest neighbour that can.
describe('a rule that no roll can meet', () => {
  const smallHog = { extends: 'hog', maxDice: 7 };
  test.each([
    ['pig', 'roll', { sum: 7 }, { sum: 6 }],
    ['twoDicePig', 'roll', { sum: 1 }, { sum: 2 }],
    ['twoDicePig', 'roll', { alike: 2, sum: 7 }, { alike: 2, sum: 8 }],
    ['twoDicePig', 'roll', { has: [1], busts: false }, { has: [2], busts: false }],
    ['twoDicePig', 'scored', { has: [1, 1] }, { has: [2, 2] }],
    ['twoDicePig', 'turnEnd', { has: [6, 6] }, { has: [1, 1] }],
    ['pig', 'roll', { sum: 7, round: 2 }, { sum: 6, round: 2 }],
    [{ extends: 'pig', dice: 2, bustOn: 'seven' }, 'scored', { sum: 7 }, { sum: 3 }],
    ['fiveDice', 'roll', { diceRolled: 6 }, { diceRolled: 5 }],
    ['farkle', 'roll', { line: 'fullHouse' }, { line: 'straight' }],
    ['farkle', 'roll', { line: 'singles', busts: true }, { line: 'singles', busts: false }],
    [
      'farkle',
      'roll',
      { line: 'singles', has: [1, 2, 3, 4, 5, 6] },
      { line: 'straight', has: [1, 2, 3, 4, 5, 6] },
    ],
    [
      'farkle',
      'scored',
      { line: 'threePairs', has: [1, 2, 3, 4] },
      { line: 'singles', has: [1, 2, 3, 4, 5, 6] },
    ],
    [
      farkle({ fourTwos: 'bust' }),
      'roll',
      { line: 'fourOfAKind', has: [2, 2, 2, 2] },
      { line: 'fourOfAKind' },
    ],
    [{ extends: 'hog', maxDice: 3 }, 'scored', { has: [1] }, { has: [2] }],
    [smallHog, 'roll', { diceRolled: 8 }, { diceRolled: 7 }],
    [smallHog, 'roll', { sum: 43 }, { sum: 42 }],
    [smallHog, 'roll', { diceRolled: 7, sum: 6 }, { diceRolled: 7, sum: 7 }],
    [smallHog, 'roll', { diceRolled: 7, alike: 1 }, { diceRolled: 7, alike: 2 }],
    [smallHog, 'roll', { alike: 8 }, { alike: 7 }],
    [smallHog, 'roll', { has: Array(8).fill(2) }, { has: Array(7).fill(2) }],
    [smallHog, 'roll', { diceRolled: 6, alike: 1, sum: 22 }, { diceRolled: 6, alike: 1, sum: 21 }],
  ])('%j at %s: %j', (base, on, never, sometimes) => {
    expect(reasonsOf(table(base, { on, when: never }))).toEqual(['no_roll']);
    expect(reasonsOf(table(base, { on, when: sometimes }))).toEqual([]);
  });

  test('lines are told apart, also beside a rule that names none', () => {
    const atKeep = (line) => ({ on: 'scored', when: { line, has: [1, 2, 3, 4, 5, 6] } });
    const other = { when: { round: 1 } };
    for (const line of ['singles', 'straight']) {
      expect(reasonsOf(table('farkle', other, atKeep(line)))).toEqual([]);
    }
    expect(reasonsOf(table('farkle', other, atKeep('threePairs')))).toEqual(['no_roll']);
  });

  test('other rules and options let more rolls through', () => {
    const saved = [
      { when: { round: 1 }, do: 'safe' },
      { on: 'scored', when: { has: [1] } },
    ];
    expect(reasonsOf(table('pig', ...saved))).toEqual([]);
    for (const effect of ['bust', 'wipe']) {
      expect(
        reasonsOf(
          table('pig', { when: { round: 1 }, do: effect }, { on: 'turnEnd', when: { has: [6] } }),
        ),
      ).toEqual([]);
    }
    const adding = farkle({ addToSets: true });
    expect(
      reasonsOf(
        table(adding, { on: 'scored', when: { line: 'addToSet', diceRolled: 1, has: [4] } }),
      ),
    ).toEqual([]);
    expect(reasonsOf(table(adding, { when: { busts: false, diceRolled: 1, has: [4] } }))).toEqual(
      [],
    );
    const winning = (when) =>
      table(farkle({ instantWin: { ofAKind: 6, when } }), { when: { line: 'sixOfAKind' } });
    expect([reasonsOf(winning('firstRoll')), reasonsOf(winning('anyRoll'))]).toEqual([
      [],
      ['no_roll'],
    ]);
  });
});

describe('a rule that can never hold', () => {
  test.each([
    ['farkle', 'bank', { diceLeft: 6 }, { diceLeft: 5 }],
    ['farkle', 'bank', { diceLeft: -1 }, { diceLeft: [-1, 0] }],
    ['farkle', 'bank', { hotDice: { max: -1 } }, { hotDice: { max: 0 } }],
    ['pig', 'scored', { points: -1 }, { points: 0 }],
    ['pig', 'bank', { turnPoints: -1 }, { lead: -1 }],
    ['pig', 'bank', { rollNumber: -1 }, { rollNumber: 0 }],
    [
      'pig',
      'bank',
      { score: { min: 1, max: 4, multipleOf: 5 } },
      { score: { min: 1, max: 5, multipleOf: 5 } },
    ],
    [{ extends: 'pig', rounds: 5 }, 'bank', { round: { min: 6 } }, { round: { min: 5 } }],
    [{ extends: 'pig', rounds: 5, ties: 'playOff' }, 'bank', { round: 0 }, { round: 6 }],
  ])('%j at %s: %j', (base, on, never, sometimes) => {
    expect(reasonsOf(table(base, { on, when: never }))).toEqual(['never_holds']);
    expect(reasonsOf(table(base, { on, when: sometimes }))).toEqual([]);
  });

  test('because only a bust leaves a roll to look at', () => {
    const atEnd = (outcome) => ({ on: 'turnEnd', when: { outcome }, unless: { has: [2] } });
    expect(reasonsOf(table('pig', atEnd(['bank', 'skip'])))).toEqual(['never_holds']);
    expect(reasonsOf(table('pig', atEnd(['bank', 'bust'])))).toEqual([]);
  });

  test('on a rival, because it changes no score', () => {
    const bump = (effects) => ({
      on: 'turnEnd',
      when: { rival: 'level' },
      to: 'rival',
      do: effects,
    });
    expect(validateRules(table('pig', bump('lose'))).warnings).toMatchObject([
      { path: ['houseRules', 0, 'to'], details: { reason: 'no_change_of_score' } },
    ]);
    expect(reasonsOf(table('pig', bump([{ setScore: 0 }, 'win'])))).toEqual([]);
  });

  test('because its exception always does', () => {
    expect(reasonsOf(table('pig', { when: { round: 2 }, unless: { round: { max: 2 } } }))).toEqual([
      'never_holds',
    ]);
    expect(reasonsOf(table('pig', { unless: { sum: { max: 6 } } }))).toEqual(['never_holds']);
    expect(reasonsOf(table('pig', { unless: { sum: { max: 5 } } }))).toEqual([]);
  });

  test('because an option is off', () => {
    const rules = [
      { on: 'pickUp' },
      { when: { pickedUp: true } },
      { on: 'turnEnd', when: { outcome: ['overshoot'] } },
    ];
    expect(reasonsOf(table('farkle', ...rules))).toEqual(Array(3).fill('needs_option'));
    expect(reasonsOf(table(farkle({ pickUp: true, overshoot: 'void' }), ...rules))).toEqual([]);
    const others = [
      { when: { pickedUp: false } },
      { on: 'turnEnd', when: { outcome: ['overshoot', 'bust'] }, times: 2, inARow: false },
    ];
    expect(reasonsOf(table('farkle', ...others))).toEqual([]);
  });
});

describe('a rule that an earlier one always pre-empts', () => {
  const isPreEmpted = (base, ...rules) => reasonsOf(table(base, ...rules)).includes('pre_empted');

  test.each([
    [undefined, { sum: 7 }],
    [{ score: [5, 7] }, { score: 5 }],
    [{ score: { min: 5 } }, { score: [5, 7] }],
    [{ score: { min: 5 } }, { score: { min: 6 } }],
    [{ score: { max: 5 } }, { score: { max: 4 } }],
    [{ score: { max: 5 } }, { score: { min: 1, max: 5 } }],
    [{ score: { min: 5, max: 9 } }, { score: { min: 5, max: 9, multipleOf: 2 } }],
    [{ score: { multipleOf: 5 } }, { score: { multipleOf: 10 } }],
    [{ opened: true }, { opened: true, round: 2 }],
    [{ has: [6] }, { has: [6, 6] }],
    [{ line: ['singles', 'straight'] }, { line: 'singles' }],
    [
      { alike: { min: 2 }, round: 1 },
      { has: [6, 6], round: 1 },
    ],
    [{ busts: false }, { has: [1] }],
  ])('%j covers %j, but not the other way round', (wide, narrow) => {
    expect(isPreEmpted('farkle', { when: wide }, { when: narrow })).toBe(true);
    expect(isPreEmpted('farkle', { when: narrow }, { when: wide })).toBe(false);
  });

  const atEnd = { on: 'turnEnd' };
  const adding = { ...atEnd, do: { addToScore: 5 } };

  test.each([
    ['it acts the first time', 'pig', { times: 1 }, {}],
    ['it acts from the first time on', 'pig', { times: { min: 1 } }, {}],
    ['both have the same exception', 'pig', { unless: { round: 1 } }, { unless: { round: 1 } }],
    ['it decides after a change', 'pig', { ...atEnd, do: [{ addToScore: 5 }, 'win'] }, atEnd],
    [
      'a change between them leaves the roll as it was',
      'pig',
      { ...atEnd, when: { sum: 1 } },
      adding,
      { ...atEnd, when: { has: [1], round: 2 } },
    ],
    [
      'the change between them is at another moment',
      'pig',
      { when: { score: 5 } },
      adding,
      { when: { score: 5 } },
    ],
    [
      'the rule between them decides',
      'pig',
      { when: { score: 5 } },
      { when: { score: 6 } },
      { when: { score: 5 } },
    ],
    [
      'its choices cover the other’s',
      'pig',
      { ...atEnd, when: { outcome: ['bank', 'bust'] } },
      { ...atEnd, when: { outcome: 'bank' } },
    ],
    [
      'a turn that ends on a roll meets it',
      'pig',
      { ...atEnd, when: { diceRolled: 1 } },
      { ...atEnd, when: { has: [1], round: 2 } },
    ],
    ['Hog’s tests are the same', 'hog', { when: { has: [6] } }, { when: { has: [6] } }],
    ['every roll of one die meets it', 'pig', { when: { diceRolled: 1 } }, {}],
  ])('also where %s', (_, base, ...rules) => {
    expect(isPreEmpted(base, ...rules)).toBe(true);
  });

  test.each([
    ['is at another moment', 'pig', {}, { on: 'scored' }],
    ['does not decide', 'pig', adding, atEnd],
    ['counts', 'pig', { times: 2 }, {}],
    ['has an exception', 'pig', { unless: { round: 1 } }, { unless: { round: 2 } }],
    [
      'needs a fact that may be unknown',
      'pig',
      { ...atEnd, do: [{ addToScore: ['sum'] }, 'win'] },
      atEnd,
    ],
    [
      'needs a roll that the turn may lack',
      'pig',
      { ...atEnd, when: { diceRolled: 1 } },
      { ...atEnd, when: { round: 1 } },
    ],
    [
      'tests a score that changes between them',
      'pig',
      { ...atEnd, when: { score: 5, sum: 1 } },
      adding,
      { ...atEnd, when: { score: 5, sum: 1 } },
    ],
    [
      'has an exception for a score that changes',
      'pig',
      { ...atEnd, unless: { score: 5 } },
      adding,
      { ...atEnd, unless: { score: 5 } },
    ],
    [
      'tests a list where the other has a range',
      'pig',
      { when: { score: [5] } },
      { when: { score: { min: 5 } } },
    ],
    [
      'tests a line that need not be kept',
      'farkle',
      { on: 'scored', when: { line: 'singles' } },
      { on: 'scored', when: { has: [1] } },
    ],
    [
      'asks for a bust that the tray may avert',
      farkle({ addToSets: true }),
      { when: { busts: true } },
      { when: { has: [4], diceRolled: 1 } },
    ],
    [
      'asks for a bust that a win on the first roll may avert',
      farkle({ fourTwos: 'bust', instantWin: { ofAKind: 6, when: 'firstRoll' } }),
      { when: { busts: true } },
      { when: { has: [2, 2, 2, 2] } },
    ],
    [
      'covers only the small throws of Hog',
      'hog',
      { when: { sum: { max: 36 } } },
      { when: { has: [6] } },
    ],
  ])('not if the earlier one %s', (_, base, ...rules) => {
    expect(isPreEmpted(base, ...rules)).toBe(false);
  });
});
