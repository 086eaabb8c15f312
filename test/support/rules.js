// Generators of valid rules. They give complete `Rules`, and reach every option of every game.
import { defineRules, isRulesError } from 'bank-or-bust';
import fc from 'fast-check';
import { drawHouseRule } from './house-rules.js';

export const FACES = [1, 2, 3, 4, 5, 6];

const between = (min, max) => fc.integer({ min, max });
const plain = (fields) => fc.record(fields, { noNullPrototype: true });
const mostly = (usual, rare) =>
  fc.oneof({ arbitrary: usual, weight: 3 }, { arbitrary: rare, weight: 1 });
const orNull = (arbitrary) => fc.option(arbitrary, { freq: 2 });
const orZero = (arbitrary) => fc.option(arbitrary, { freq: 2, nil: 0 });
const byFace = (arbitrary) => plain(Object.fromEntries(FACES.map((face) => [face, arbitrary])));

export const anyFace = between(1, 6);
export const anyDice = (min = 1, max = 6) => fc.array(anyFace, { minLength: min, maxLength: max });

/** Mostly multiples of `step`, so that different splits and columns often come out level. */
const pointsUpTo = (max, step) => {
  const steps = between(1, Math.max(1, Math.floor(max / step)));
  const round = steps.map((count) => Math.min(count * step, max));
  return step === 1 ? round : mostly(round, between(1, max));
};

const groups = fc
  .array(between(1, 4), { minLength: 1, maxLength: 4 })
  .filter((sizes) => sizes.reduce((a, b) => a + b) <= 6);

/**
 * A complete `scoring`, custom lines included.
 * @param step points are mostly multiples of this
 * @param oddPoints `false` makes all of them so, which keeps a solver's tables small
 * @param moreOptions whether a line of `groups` may have `plusTriple`
 */
export function anyChart({ step = 50, oddPoints = true, moreOptions = false } = {}) {
  const points = (steps) =>
    oddPoints ? pointsUpTo(steps * step, step) : between(1, steps).map((count) => count * step);
  const line = orNull(points(40));
  const set = orNull(
    fc.oneof(points(60), plain({ timesTriple: between(1, 8) }), byFace(orZero(points(60)))),
  );
  const own = { name: fc.constantFrom('Run', 'Pairs', '<b>Ours</b>'), points: points(20) };
  const custom = fc.oneof(
    plain({ ...own, dice: anyDice() }),
    plain({ ...own, groups, ...(moreOptions && { plusTriple: fc.boolean() }) }),
  );
  const usualSingles = fc.constant({ 1: 2 * step, 2: 0, 3: 0, 4: 0, 5: step, 6: 0 });
  return plain({
    singles: fc.oneof(usualSingles, byFace(orZero(points(4)))),
    threeOfAKind: byFace(mostly(points(20), fc.constant(0))),
    fourOfAKind: set,
    fiveOfAKind: set,
    sixOfAKind: set,
    straight: line,
    threePairs: line,
    lowStraight: line,
    highStraight: line,
    twoTriplets: line,
    fourAndPair: line,
    fullHouse: line,
    noScore: line,
    custom: fc.oneof(fc.constant([]), fc.array(custom, { maxLength: 3 })),
    splitSets: fc.boolean(),
  });
}

const common = (game, target, { moreOptions }) => ({
  game: fc.constant(game),
  target: fc.option(target, { freq: 8 }),
  ending: fc.constantFrom(
    'immediate',
    'lastTurn',
    'finishRound',
    ...(moreOptions ? ['untilUnbeaten'] : []),
  ),
  rounds: mostly(fc.constant(null), between(1, 6)),
  ties: fc.constantFrom('shared', 'firstToReach', ...(moreOptions ? ['playOff'] : [])),
});

// Not validateRules, whose search for warnings would take as long as the games.
function definedOrNull(input) {
  try {
    return defineRules(input);
  } catch (error) {
    if (isRulesError(error)) return null;
    throw error;
  }
}

/** Options drawn one by one may be unwinnable together; those are drawn again. */
const onlyValid = (inputs) => inputs.map(definedOrNull).filter((rules) => rules !== null);

function valid(fields, { overrides, houseRules, ...options }) {
  const tables = onlyValid(plain(fields).map((input) => ({ ...input, ...overrides })));
  if (!houseRules) return tables;
  // A house rule depends on the other options, so it is drawn from a seed. Shrinking drops rules.
  const seeds = fc.array(fc.noShrink(fc.noBias(fc.integer())), {
    maxLength: options.maxHouseRules ?? 5,
    size: 'max',
  });
  return onlyValid(
    fc.tuple(tables, seeds, between(0, 7)).map(([rules, drawn, eighth]) => ({
      ...rules,
      // This is valid only where a house rule wins or loses the game.
      ...(eighth === 5 && { target: null, rounds: null, ...overrides }),
      houseRules: drawn.map((seed, index) => drawHouseRule(rules, seed, index, options)),
    })),
  );
}

// Each generator of rules takes:
// - `maxTarget`, small by default so that games are short;
// - `overrides`, options that are fixed, such as `{ rounds: null, pickUp: false }`;
// - `moreOptions: true`, for the options and choices that 1.0.0 does not have;
// - `houseRules: true`, for up to `maxHouseRules` (5) of them, with the options of `drawHouseRule`.

export const anyPigRules = ({ maxTarget = 40, ...options } = {}) =>
  valid(
    {
      ...common('pig', between(1, maxTarget), options),
      dice: between(1, 2),
      badFace: anyFace,
      doubleBadFace: fc.oneof(fc.constantFrom('wipe', 'bust'), between(1, 30)),
      doublesMultiplier: mostly(between(1, 2), between(1, 10)),
      mustRollAfterDouble: fc.boolean(),
      tally: fc.constantFrom('points', 'counters'),
      ...(options.moreOptions && {
        openingScore: orZero(between(1, 12)),
        minimumBank: orZero(between(1, 8)),
        bustOn: fc.constantFrom('badFace', 'seven', 'double'),
      }),
    },
    options,
  );

export const anyHogRules = ({ maxTarget = 40, ...options } = {}) =>
  valid(
    {
      ...common('hog', between(1, maxTarget), options),
      maxDice: mostly(between(1, 8), between(1, 100)),
      badFace: anyFace,
      bustScore: orZero(between(1, 10)),
    },
    options,
  );

/** It also takes the options of {@link anyChart}. */
export const anyTenThousandRules = ({ maxTarget = 3000, ...options } = {}) => {
  const { step = 50, oddPoints = true } = options;
  const points = (max) =>
    oddPoints ? pointsUpTo(max, step) : between(1, Math.ceil(max / step)).map((n) => n * step);
  const instantWin = plain({
    ofAKind: fc.constantFrom(5, 6),
    when: fc.constantFrom('firstRoll', 'anyRoll'),
  });
  return valid(
    {
      ...common('tenThousand', points(maxTarget), options),
      dice: mostly(fc.constantFrom(6, 6, 5), between(1, 6)),
      scoring: anyChart(options),
      openingScore: orZero(points(10 * step)),
      minimumBank: orZero(points(7 * step)),
      mustRollHotDice: fc.boolean(),
      overshoot: fc.constantFrom('allowed', 'allowed', 'void', 'toLowest'),
      fourTwos: fc.constantFrom('score', 'bust', 'wipe'),
      instantWin: orNull(instantWin),
      pickUp: fc.boolean(),
      scorelessPenalty: orNull(plain({ turns: between(1, 3), points: points(20 * step) })),
      allowNegative: fc.boolean(),
      ...(options.moreOptions && {
        keepAll: fc.constantFrom(false, false, true),
        addToSets: fc.boolean(),
      }),
    },
    options,
  );
};

/** 10,000 with pick-ups and `addToSets`, and house rules that mostly look at what those change. */
export const anyPickUpRules = (options) =>
  anyTenThousandRules({
    ...options,
    maxTarget: 20_000,
    overrides: { pickUp: true, addToSets: true, mustRollHotDice: false, instantWin: null },
    favouredFacts: ['diceLeft', 'hotDice', 'pickedUp', 'line'],
  });

/** Rules of any game, half of them 10,000. `maxTarget` is Pig's; 10,000's is 75 times as much. */
export const anyRules = ({ maxTarget = 40, ...options } = {}) =>
  fc.oneof(
    { arbitrary: anyPigRules({ maxTarget, ...options }), weight: 2 },
    { arbitrary: anyHogRules({ maxTarget, ...options }), weight: 1 },
    { arbitrary: anyTenThousandRules({ maxTarget: maxTarget * 75, ...options }), weight: 3 },
  );
