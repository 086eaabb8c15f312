// A solution must be the fixed point of what the reducer really does: each move is worth the mean
// of the states that it leads to. No part of the solver is used to work those out.
import { createGame, isGameError, legalMoves, reduce } from 'bank-or-bust';
import { solve, solveTurn } from 'bank-or-bust/strategy';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  anyHogRules,
  anyPigRules,
  anyTenThousandRules,
  createRandom,
  drawMove,
  FACES,
  play,
  runs,
} from '../support/index.js';

const TOLERANCE = 1e-10;

/** One roll of each kind, with its chance. `kindOf` tells apart the rolls that may do different things. */
function kindsOfRoll(count, kindOf) {
  let kinds = [{ dice: [], chance: 1 }];
  for (let die = 0; die < count; die++) {
    const longer = new Map();
    for (const { dice, chance } of kinds) {
      for (const next of FACES.map((face) => [...dice, face].sort())) {
        const kind = kindOf(next);
        longer.set(kind, { dice: next, chance: chance / 6 + (longer.get(kind)?.chance ?? 0) });
      }
    }
    kinds = [...longer.values()];
  }
  return kinds;
}

const HANDS = FACES.map((count) => kindsOfRoll(count, String));

const rollsOf = (count, { game, badFace }) =>
  game === 'hog'
    ? kindsOfRoll(count, (dice) => dice.includes(badFace) || dice.reduce((a, b) => a + b))
    : HANDS[count - 1];

function chanceOfSeat(solution, state, seat) {
  if (state.phase === 'over') return state.winners.includes(seat) ? 1 / state.winners.length : 0;
  try {
    const chance = solution.winChance(state);
    return state.current === seat ? chance : 1 - chance;
  } catch (error) {
    // A game that can never end counts as shared.
    if (error.code === 'too_large') return 0.5;
    throw error;
  }
}

function worthOf(solution, state, move) {
  const after = (action) => chanceOfSeat(solution, reduce(state, action), state.current);
  if (move.type !== 'roll') return after(move);
  return rollsOf(move.count, state.rules).reduce(
    (mean, { dice, chance }) => mean + chance * after({ type: 'roll', dice }),
    0,
  );
}

function expectAgreement(solution, state) {
  const advice = solution.advise(state);
  const asText = (moves) => moves.map((move) => JSON.stringify(move)).sort();
  expect(asText(advice.map(({ move }) => move))).toEqual(asText(legalMoves(state)));
  const chances = advice.map(({ winChance }) => winChance);
  expect(chances).toEqual(chances.toSorted((a, b) => b - a));
  expect(solution.winChance(state)).toBe(chances[0]);
  expect(solution.strategy(state)).toEqual(advice[0].move);
  for (const { move, winChance } of advice.slice(0, 8)) {
    const error = Math.abs(winChance - worthOf(solution, state, move));
    if (!(error < TOLERANCE)) expect.fail(`Off by ${error}: ${JSON.stringify({ move, state })}`);
  }
}

/** Random play from random head starts, corrections among it, in the states that the solution covers. */
function* statesOf(solution, seed, step) {
  const { rules } = solution;
  const random = createRandom(seed);
  const anyScore = () => {
    const score = random.oneIn(3) ? 0 : random.below(rules.target);
    return random.oneIn(6) ? score : score - (score % step);
  };
  for (let game = 0; game < 200; game++) {
    const players = ['Ann', 'Bo'].map((name) => ({ name, score: anyScore() }));
    let state = createGame(rules, { players, first: random.below(2) });
    if (random.oneIn(4)) state = play(state, `adjust ${random.below(2)} 0`);
    for (let moves = 0; moves < 30 && solution.appliesTo(state); moves++) {
      if (state.finalTurns || random.oneIn(4)) yield state;
      state = reduce(state, drawMove(state, random));
    }
  }
}

async function expectAgreementOf(rules, seed, { step, states }) {
  const solution = await solve(rules);
  expectAgreement(solution, createGame(rules, { players: 2, first: seed & 1 }));
  let left = states;
  for (const state of statesOf(solution, seed, step)) {
    expectAgreement(solution, state);
    if (--left === 0) break;
  }
  expect(left).toBe(0);
}

/** A chart that hardly ever busts makes a last turn so long that solving it takes minutes. */
function hasShortTurns(rules) {
  if (rules.ending === 'immediate' || rules.overshoot === 'void') return true;
  try {
    return solveTurn(rules).meanPoints < 600;
  } catch (error) {
    if (error.details?.option === 'scoring') return false;
    throw error;
  }
}

const agrees = (anyRules, count, options) => () =>
  fc.assert(
    fc.asyncProperty(anyRules, fc.noShrink(fc.integer()), (rules, seed) =>
      expectAgreementOf(rules, seed, options).catch((error) => {
        // Some drawn charts never bust, and some exact targets cannot be reached in legal banks.
        fc.pre(!(isGameError(error) && /never (busts|ends)/.test(error.message)));
        throw error;
      }),
    ),
    { ...runs(count), endOnFailure: true },
  );

describe('every move is worth what the reducer makes of it', () => {
  const overrides = { rounds: null };
  const anyChartRules = (more) =>
    anyTenThousandRules({
      maxTarget: 600,
      oddPoints: false,
      overrides: { ...overrides, pickUp: false, scorelessPenalty: null, ...more },
    }).filter(hasShortTurns);

  it('in Pig', agrees(anyPigRules({ maxTarget: 20, overrides }), 30, { step: 1, states: 15 }));

  it('in Hog', agrees(anyHogRules({ maxTarget: 30, overrides }), 15, { step: 1, states: 4 }));

  it('in 10,000', agrees(anyChartRules({ overshoot: 'allowed' }), 8, { step: 50, states: 4 }));

  it(
    'in 10,000 with an exact target',
    agrees(anyChartRules({ overshoot: 'void' }), 12, { step: 50, states: 4 }),
  );

  it.each([
    { extends: 'tenThousand', target: 1500 },
    { extends: 'farkle', target: 1510, ending: 'finishRound', ties: 'firstToReach' },
    { extends: 'tavern', target: 1000, fourTwos: 'wipe', openingScore: 400, minimumBank: 200 },
    { extends: 'zilch', target: 1000, scorelessPenalty: null },
    { extends: 'fiveDice', target: 1500, instantWin: { ofAKind: 5, when: 'anyRoll' } },
    { extends: 'greedKata', target: 600, minimumBank: 1000, mustRollHotDice: true },
    { extends: 'greedKata', target: 1000, overshoot: 'void', scoring: { singles: { 5: 150 } } },
    // Every turn but one in thousands overshoots, so a small step of Newton's method can mislead.
    {
      extends: 'tenThousand',
      target: 150,
      ending: 'immediate',
      overshoot: 'void',
      openingScore: 400,
      fourTwos: 'wipe',
      scoring: {
        threeOfAKind: { 2: 50 },
        custom: [{ name: 'Any die', points: 850, groups: [1] }],
        splitSets: false,
      },
    },
  ])('under %j', (rules) => expectAgreementOf(rules, 1, { step: 50, states: 4 }));
});
