import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { forAll } from '../support/settings.js';
import { errorsOf, nested, NO_LINES, report, tenThousand } from './issues.js';

/** Rules whose chart has only these lines. */
const only = (lines, rules) => tenThousand({ scoring: { ...NO_LINES, ...lines }, ...rules });
const own = (points, ...dice) => ({ name: 'Ours', points, dice });

test('each message names the cause', () => {
  const inputs = [
    { game: 'pig', target: null },
    tenThousand({ target: null, overshoot: 'toLowest' }),
    only({ straight: 1500 }, { dice: 5 }),
    tenThousand({ overshoot: 'void', target: 10_025 }),
    tenThousand({ dice: 1, mustRollHotDice: true }),
    only({ fourOfAKind: 400 }, { openingScore: 500 }),
  ];
  expect(report(inputs)).toMatchInlineSnapshot(`
    "unwinnable [target] The game never ends: set a target or rounds. {"reason":"never_ends"}
    unwinnable [target] The game never ends: set a target or rounds. {"reason":"never_ends"}
    conflict [overshoot] overshoot "toLowest" needs a target to hit exactly. {"reason":"exact_without_target","text":"toLowest"}
    unwinnable [scoring] No line of the chart can be scored with a set of 5: turn on a line that can. {"reason":"no_line","count":5}
    unwinnable [target] The chart’s points cannot add up to exactly 10025: change target or overshoot. {"reason":"cannot_add_up","target":10025}
    unwinnable [mustRollHotDice] Nothing can be banked: every keep makes hot dice. Turn off mustRollHotDice. {"reason":"always_hot_dice"}
    unwinnable [openingScore] Nothing can be banked: a turn makes at most 400, but needs 500. Lower openingScore and minimumBank. {"reason":"bank_out_of_reach","points":400,"needed":500}"
  `);
});

test('a game needs a target or rounds, and an exact target needs a target', () => {
  expect(errorsOf({ game: 'hog', target: null, rounds: 3 })).toEqual([]);
  expect(errorsOf(tenThousand({ target: null, rounds: 3 }))).toEqual([]);
  expect(errorsOf(tenThousand({ target: null, rounds: 3, overshoot: 'void' }))).toEqual([
    'conflict overshoot',
  ]);
  expect(errorsOf({ game: 'pig', target: null, dice: 3 })).toEqual([
    'invalid_value dice',
    'unwinnable target',
  ]);
});

test('a clash is found in rules that extend themselves, too', () => {
  const cycle = { game: 'pig', target: null };
  cycle.extends = cycle;
  expect(errorsOf(cycle).at(-1)).toBe('unwinnable target');
});

test('only the finished rules are judged, not each base on the way', () => {
  expect(errorsOf({ extends: { game: 'pig', target: null }, rounds: 5 })).toEqual([]);
});

describe('the path is that of the outermost option concerned', () => {
  const endless = { game: 'pig', target: null, rounds: 5 };
  const exact = tenThousand({
    overshoot: 'void',
    target: 75,
    rounds: 5,
    scoring: { singles: { 5: 25 } },
  });
  const oneDie = { dice: 1, mustRollHotDice: true };

  test.each([
    [{ extends: { game: 'pig', target: null } }, 'unwinnable extends.target'],
    [nested(15, { extends: 'pig', target: null }), `unwinnable ${'extends.'.repeat(15)}target`],
    [{ extends: endless, rounds: null }, 'unwinnable rounds'],
    [{ extends: exact, target: null }, 'conflict target'],
    [{ extends: exact, scoring: { singles: { 5: 50 } } }, 'unwinnable scoring'],
    [{ extends: tenThousand({ target: 75 }), overshoot: 'void' }, 'unwinnable overshoot'],
    [{ extends: only({ straight: 1500 }), dice: 5 }, 'unwinnable dice'],
    [{ extends: tenThousand({ mustRollHotDice: true }), dice: 1 }, 'unwinnable dice'],
    [{ extends: tenThousand(oneDie), scoring: {} }, 'unwinnable scoring'],
    [
      { extends: tenThousand({ openingScore: 500 }), scoring: { ...NO_LINES, fourOfAKind: 400 } },
      'unwinnable scoring',
    ],
    [only({ fourOfAKind: 400 }, { openingScore: 400, minimumBank: 401 }), 'unwinnable minimumBank'],
  ])('case %#', (input, error) => {
    expect(errorsOf(input)).toEqual([error]);
  });
});

test('some line must be one that can be rolled and kept', () => {
  expect(errorsOf(only({}))).toEqual(['unwinnable scoring']);
  expect(errorsOf(only({ noScore: 500 }))).toEqual([]);
  const twos = (count) => ({ custom: [own(500, ...new Array(count).fill(2))] });
  expect(errorsOf(only(twos(4)))).toEqual([]);
  expect(errorsOf(only(twos(4), { fourTwos: 'bust' }))).toEqual(['unwinnable scoring']);
  expect(errorsOf(only(twos(3), { fourTwos: 'bust' }))).toEqual([]);
});

describe('something must be bankable', () => {
  test('without hot dice, a turn has a highest total', () => {
    const custom = [own(100, 2, 3), own(150, 4, 4)];
    const needing = (key, points) => errorsOf(only({ custom }, { dice: 5, [key]: points }));
    for (const key of ['openingScore', 'minimumBank']) {
      expect([needing(key, 300), needing(key, 301)]).toEqual([[], [`unwinnable ${key}`]]);
    }
  });

  test('the highest total may take several rolls', () => {
    const rules = { dice: 5, fourTwos: 'bust', openingScore: 200 };
    expect(errorsOf(only({ custom: [own(100, 2, 2)] }, rules))).toEqual([]);
  });

  test('hot dice carry a turn to any total', () => {
    expect(errorsOf(only({ straight: 50 }, { openingScore: 1_000_000 }))).toEqual([]);
    expect(
      errorsOf(
        only(
          { threeOfAKind: { ...NO_LINES.threeOfAKind, 3: 5 } },
          { minimumBank: 9000, mustRollHotDice: true },
        ),
      ),
    ).toEqual([]);
  });

  test('one way to hot dice is enough, though other keeps lead nowhere', () => {
    const lines = { fourOfAKind: 400 };
    expect(errorsOf(only(lines, { openingScore: 5000 }))).toHaveLength(1);
    expect(errorsOf(only({ ...lines, straight: 50 }, { openingScore: 5000 }))).toEqual([]);
  });

  test('if every keep makes hot dice that must be rolled, only an exact target can be banked', () => {
    expect(errorsOf(only({ straight: 50 }, { mustRollHotDice: true }))).toEqual([
      'unwinnable mustRollHotDice',
    ]);
    expect(errorsOf(only({ straight: 50 }, { mustRollHotDice: true, overshoot: 'void' }))).toEqual(
      [],
    );
  });

  test('a total that passes an exact target does not count', () => {
    const custom = [own(300, 3, 3, 3), own(1000, 1, 1, 1)];
    const rules = { dice: 5, overshoot: 'void', openingScore: 1000 };
    expect(errorsOf(only({ custom }, { ...rules, target: 900 }))).toEqual([
      'unwinnable openingScore',
    ]);
    expect(errorsOf(only({ custom }, { ...rules, target: 1300 }))).toEqual([]);
  });

  test('an exact target within one turn waives the opening score', () => {
    const rules = { overshoot: 'void', openingScore: 500 };
    expect(errorsOf(only({ fourOfAKind: 400 }, { ...rules, target: 400 }))).toEqual([]);
    expect(errorsOf(only({ fourOfAKind: 400 }, { ...rules, target: 800 }))).toEqual([
      'unwinnable openingScore',
    ]);
  });
});

describe('the chart’s points must add up to an exact target', () => {
  const adding = (values, target) => {
    const custom = values.map((points, index) => own(points, index + 1));
    return errorsOf(only({ custom }, { dice: 1, overshoot: 'void', target })).length === 0;
  };

  test('as counting up from 0 finds', () => {
    const values = fc.array(fc.integer({ min: 3, max: 40 }), { minLength: 1, maxLength: 5 });
    forAll(fc.tuple(values, fc.integer({ min: 1, max: 120 })), 500, ([points, target]) => {
      const sums = [true];
      for (let sum = 1; sum <= target; sum++) sums[sum] = points.some((value) => sums[sum - value]);
      expect(adding(points, target)).toBe(sums[target]);
    });
  });

  test('up to the largest target', () => {
    // 9973 × 10007 − 9973 − 10007 is the greatest number that the two cannot make.
    expect([99_779_831, 99_779_832].map((target) => adding([9973, 10_007], target))).toEqual([
      false,
      true,
    ]);
  });

  test('a target that may be passed need not', () => {
    expect(errorsOf(only({ straight: 1500 }, { target: 10_025 }))).toEqual([]);
  });
});

test('a search that would take long is given up, but a common factor is still seen', () => {
  const adding = (values, target) => {
    const custom = values.map((points, index) => own(points, index + 1));
    return errorsOf(only({ custom }, { dice: 1, overshoot: 'void', target }));
  };
  expect(adding([500_000, 500_001], 600_000)).toEqual(['unwinnable target']);
  expect(adding([500_000, 500_001, 500_003], 600_000)).toEqual(['unwinnable target']);
  expect(adding([500_001, 500_002, 500_004], 600_000)).toEqual([]);
  expect(adding([900_000, 900_002, 900_006, 900_010], 99_999_999)).toEqual(['unwinnable target']);
});

describe('under the new options and house rules', () => {
  const doing = (effect, on) => ({
    houseRules: [{ name: 'Ours', on, when: { round: 2 }, do: [effect] }],
  });
  const CHANGES = [
    ['bank', 'scored'],
    ['win', 'roll'],
    [{ addToTurn: 25 }, 'scored'],
    [{ multiplyTurn: 2 }, 'scored'],
    [{ setTurn: 500 }, 'scored'],
    [{ addToScore: 25 }, 'turnEnd'],
    [{ setScore: 25 }, 'turnEnd'],
  ];

  test('a play-off cannot have an exact target', () => {
    expect(report([tenThousand({ ties: 'playOff', overshoot: 'void' })])).toMatchInlineSnapshot(
      `"conflict [ties] A play-off cannot go past an exact target: change ties or overshoot. {"reason":"exact_play_off"}"`,
    );
    expect(errorsOf({ extends: tenThousand({ ties: 'playOff' }), overshoot: 'toLowest' })).toEqual([
      'conflict overshoot',
    ]);
    expect(errorsOf(tenThousand({ ties: 'playOff' }))).toEqual([]);
  });

  test.each(CHANGES)('%j may mend what the chart lacks', (effect, on) => {
    expect(
      errorsOf(only({ fourOfAKind: 400 }, { openingScore: 500, ...doing(effect, on) })),
    ).toEqual([]);
    expect(errorsOf(only({}, doing(effect, on)))).toEqual(['unwinnable scoring']);
  });

  test('so may adding to sets, but not a bust', () => {
    const needing = (rules) =>
      errorsOf(only({ fourOfAKind: 400, fiveOfAKind: 450 }, { openingScore: 500, ...rules }));
    expect(needing({ addToSets: true })).toEqual([]);
    expect(needing(doing('bust', 'roll'))).toEqual(['unwinnable openingScore']);
  });

  test('a rule that wins or loses ends a game without a target', () => {
    const endless = (effect) => errorsOf({ game: 'pig', target: null, ...doing(effect, 'roll') });
    expect(['win', 'lose', 'wipe'].map(endless)).toEqual([[], [], ['unwinnable target']]);
    expect(endless('wn')).toEqual(['invalid_value houseRules.0.do.0']);
  });

  describe('a rule that refuses every bank', () => {
    const refusing = (more) => ({ name: 'Never', on: 'bank', do: 'refuse', ...more });
    const errors = (more, rules) =>
      errorsOf({ extends: 'farkle', houseRules: [refusing(more)], ...rules });

    test('is named where it was written', () => {
      const base = {
        extends: 'pig',
        houseRules: [...doing('wipe', 'roll').houseRules, refusing()],
      };
      expect(report([{ extends: base, ...doing('bust', 'roll') }])).toMatchInlineSnapshot(
        `"unwinnable [extends,houseRules,1] Nothing can be banked: "Never" refuses every bank. Change its "when". {"reason":"refuses_every_bank","text":"Never"}"`,
      );
    });

    test.each([{}, { turnPoints: { min: 1 } }, { round: { min: 0 }, scoreIfBanked: { min: 1 } }])(
      'when %j',
      (when) => {
        expect(errors({ when })).toEqual(['unwinnable houseRules.0']);
      },
    );

    test.each([
      { when: { turnPoints: { min: 2 } } },
      { when: { turnPoints: { min: 1, max: 300 } } },
      { when: { turnPoints: { max: 300 } } },
      { when: { round: { min: 1 }, lead: { min: 1 } } },
      { when: { round: 1 } },
      { unless: { round: 3 } },
      { on: 'pickUp' },
    ])('%j leaves some', (more) => {
      expect(errors(more)).toEqual([]);
    });

    test('spares an exact target, a throw of Hog, and what other rules give', () => {
      expect(errors({}, { overshoot: 'void' })).toEqual([]);
      expect(errors({}, { extends: 'hog' })).toEqual([]);
      const beside = ([effect, on]) =>
        errorsOf({ extends: { extends: 'pig', houseRules: [refusing()] }, ...doing(effect, on) })
          .length;
      expect(CHANGES.map(beside)).toEqual([0, 0, 1, 1, 1, 0, 0]);
    });
  });
});
