import { createNextState } from '@reduxjs/toolkit';
import { createGame, createMatch, defineRules, presets } from 'bank-or-bust';
import {
  advise,
  bestPlay,
  compareStrategies,
  holdAt,
  simulate,
  solve,
  throwDice,
  winChances,
} from 'bank-or-bust/strategy';
import { describe, expect, test } from 'vitest';
import { anyRules, errorOf, forAll, play, viaJson } from '../support/index.js';

const table = (rules, ...scores) =>
  createGame(rules, { players: scores.map((score) => ({ name: 'P', score })) });
const tenThousand = (options) => defineRules({ extends: 'tenThousand', target: 3000, ...options });
const hint = (state) => bestPlay(state.rules)(state);

describe('strength', () => {
  test.each([
    ['pig', 4, holdAt(12), 200],
    ['hog', 2, throwDice(2), 60],
    ['greedKata', 2, holdAt(400), 150],
    ['tavern', 4, holdAt(1500), 60],
  ])('beats a simple bot in %s with %i players', (rules, players, simple, games) => {
    const strategies = [bestPlay(rules), ...new Array(players - 1).fill(simple)];
    const { winRates, margins } = simulate({ rules, strategies, games, seed: 1 });
    expect(winRates[0] - margins[0]).toBeGreaterThan(1 / players);
  });

  test.each([
    ['pigShort', 0.497],
    [{ extends: 'twoDicePig', target: 50 }, 0.497],
    [{ extends: 'pig', target: 30, ending: 'lastTurn' }, 0.49],
  ])('comes close to perfect play in %j', async (rules, least) => {
    const { strategy } = await solve(rules);
    const { overall } = compareStrategies(rules, bestPlay(rules), strategy);
    expect(overall).toBeGreaterThan(least);
    expect(overall).toBeLessThan(0.5 + 1e-9);
  });

  test('to 30, rolling to win is perfect play, and it does just that', async () => {
    const { strategy } = await solve('pigKids');
    expect(compareStrategies('pigKids', holdAt(30), strategy).overall).toBeCloseTo(0.5, 9);
    expect(compareStrategies('pigKids', bestPlay('pigKids'), strategy).overall).toBeCloseTo(0.5, 9);
  });
});

describe('the endgame', () => {
  test('chases the leader on a last turn, and stops once ahead', () => {
    const chase = play(table(tenThousand(), 0, 1000), 'enter 3000, roll 111555, keep 111555');
    const behind = play(chase, 'roll 444123, keep 4441');
    expect(hint(play(chase, 'roll 333123, keep 333'))).toEqual({ type: 'roll', count: 3 });
    expect(hint(play(behind, 'roll 11, keep 11'))).toEqual({ type: 'bank' });
  });

  test('goes on past the target only if a near rival gets a last turn', () => {
    const atTarget = (ending) =>
      play(table(tenThousand({ ending }), 2900, 2900), 'roll 122346, keep 1');
    expect(hint(atTarget('lastTurn')).type).toBe('roll');
    expect(hint(atTarget('immediate')).type).toBe('bank');
  });

  test('lands on an exact target, and stays short of it otherwise', () => {
    const rules = tenThousand({ overshoot: 'void' });
    const rolled = play(table(rules, 2850, 0), 'roll 111523');
    expect(hint(rolled).dice).toEqual([1, 5]);
    expect(hint(play(rolled, 'keep 15')).type).toBe('bank');
    expect(hint(play(table(rules, 2500, 0), 'roll 111234')).points).toBeLessThan(500);
  });

  test('does not bank its way to a score from which the target cannot be hit', () => {
    const rules = tenThousand({ overshoot: 'void', scoring: { singles: { 1: 100, 5: 150 } } });
    expect(hint(play(table(rules, 2800, 0), 'roll 152236')).dice).toEqual([1]);
  });

  test('passes to keep a lead in the last round, where a roll could wipe it', () => {
    const state = play(table({ extends: 'twoDicePig', rounds: 1 }, 0, 50), 'bust');
    expect(hint(state)).toEqual({ type: 'bank' });
  });
});

describe('house rules', () => {
  test('picks up when it pays', () => {
    const start = table(tenThousand({ pickUp: true, target: 10_000 }), 0, 0);
    expect(hint(play(start, 'roll 111234, keep 111, bank')).type).toBe('pickUp');
    expect(hint(play(start, 'roll 222553, keep 22255, bank')).type).toBe('roll');
  });

  test('banks sooner when a bust would bring the penalty', () => {
    const rules = tenThousand({ target: 10_000, scorelessPenalty: { turns: 3, points: 1000 } });
    const turn = 'roll 112346, keep 11';
    expect(hint(play(table(rules, 2000, 2000), turn)).type).toBe('roll');
    const twoBusts = play(table(rules, 2000, 2000), 'bust, enter 50, bust, enter 50');
    expect(hint(play(twoBusts, turn)).type).toBe('bank');
  });

  test('banks sooner when a wipe would cost a large column', () => {
    const moveUnder = (doubleBadFace) => {
      const rules = { extends: 'twoDicePig', doubleBadFace, target: null, rounds: 20 };
      return hint(play(table(rules, 150, 150), 'roll 66')).type;
    };
    expect([moveUnder('bust'), moveUnder('wipe')]).toEqual(['roll', 'bank']);
  });
});

describe('a table’s own rules', () => {
  const pigWith = (rule) => ({ extends: 'pig', houseRules: [{ name: 'Ours', ...rule }] });
  const twentyFour = 'roll 6, roll 5, roll 6, roll 5, roll 2';

  test('it does not bank onto a score that a rule wipes', () => {
    const rules = pigWith({ on: 'turnEnd', when: { score: 54 }, do: { setScore: 0 } });
    expect(hint(play(table('pig', 30, 10), twentyFour)).type).toBe('bank');
    expect(hint(play(table(rules, 30, 10), twentyFour)).type).toBe('roll');
  });

  test('it takes a bump that pays', () => {
    const rules = pigWith({
      on: 'turnEnd',
      when: { rival: 'level' },
      do: { setScore: 0 },
      to: 'rival',
    });
    expect(hint(play(table('pig', 60, 64), 'roll 4')).type).toBe('roll');
    expect(hint(play(table(rules, 60, 64), 'roll 4')).type).toBe('bank');
  });

  test('it banks after a 6 where a second would wipe a large column', () => {
    const rules = pigWith({ on: 'roll', when: { has: [6] }, times: 2, do: 'wipe' });
    expect(hint(play(table(rules, 60, 40), 'roll 2, roll 6')).type).toBe('bank');
    expect(hint(play(table(rules, 60, 40), 'roll 6, roll 2')).type).toBe('roll');
  });

  const past100 = { scoreIfBanked: { min: 101 } };
  test.each([
    { on: 'scored', when: past100, do: 'bust' },
    { on: 'bank', when: past100, do: 'refuse' },
    { on: 'turnEnd', when: { score: { min: 101 } }, do: { setScore: ['scoreBefore'] } },
  ])('it does not bank onto 99 where %j asks for exactly 100', (rule) => {
    expect(
      hint(play(table(pigWith(rule), 74, 50), 'roll 6, roll 6, roll 6, roll 5, roll 2')).type,
    ).toBe('roll');
    expect(winChances(table(pigWith(rule), 99, 50))).toEqual([0, 1]);
  });

  test('it passes where that wins, or ends a run of busts', () => {
    const mercy = { name: 'Mercy', on: 'turnEnd', when: { lead: { min: 50 } }, do: 'win' };
    const ahead = table({ extends: 'twoDicePig', houseRules: [mercy] }, 60, 0);
    expect(advise(ahead)[0]).toEqual({ move: { type: 'bank' }, winChance: 1 });
    const out = pigWith({ on: 'turnEnd', when: { outcome: 'bust' }, times: 3, do: 'lose' });
    expect(hint(play(table(out, 80, 10), 'bust, enter 5, bust, enter 5')).type).toBe('bank');
  });

  test('partners without a rival bank on an exact target', () => {
    const players = [
      { name: 'Ann', team: 'Us', score: 2800 },
      { name: 'Bo', team: 'Us' },
    ];
    const start = createGame(tenThousand({ overshoot: 'void' }), { players });
    expect(hint(play(start, 'roll 112346, keep 11')).type).toBe('bank');
  });

  test.each([0, 18_668])('from %i, it finishes an exact target beside a line of 666', (score) => {
    const scoring = { threeOfAKind: { 6: 666 } };
    const rules = { extends: 'farkle', target: 20_000, overshoot: 'void', scoring };
    const match = createMatch(rules, { players: [{ name: 'Ann', score }], seed: 1 });
    while (match.state.phase !== 'over' && match.state.revision < 1000)
      match.play(hint(match.state));
    expect(match.state.winners).toEqual([0]);
  });
});

describe('under any rules', () => {
  const finishes = (rules, players) => {
    const strategies = new Array(players).fill(bestPlay(rules));
    const { wins } = simulate({ rules, strategies, games: 1, seed: 1 });
    expect(wins.reduce((a, b) => a + b)).toBeCloseTo(1);
  };

  test('it finishes its games', () => {
    const rules = anyRules().filter(({ overshoot }) => (overshoot ?? 'allowed') === 'allowed');
    forAll(rules, 8, (drawn) => finishes(drawn, 3));
  });

  const everyFace = { singles: { 2: 50, 3: 50, 4: 50, 6: 50 } };
  test.each([
    ['a chart that never busts', { scoring: everyFace }],
    ['the same without a target', { scoring: everyFace, target: null, rounds: 2 }],
    ['an exact target', { overshoot: 'toLowest', minimumBank: 300 }],
    ['odd points', { target: 1501, overshoot: 'void', scoring: { singles: { 1: 101, 5: 53 } } }],
    ['tiny and huge points', { scoring: { singles: { 5: 1 }, threePairs: 1_000_000 } }],
  ])('it finishes with %s', (_, options) => finishes(tenThousand(options), 2));

  test('it finishes where all would rather wait, as the next player picks up any winning bank', () => {
    const rules = tenThousand({ pickUp: true, dice: 3, scoring: { singles: { 2: 50, 3: 50 } } });
    const players = [2950, 2950, 2950].map((score) => ({ name: 'P', score }));
    const match = createMatch(rules, { players, seed: 1 });
    while (match.state.phase !== 'over' && match.state.round < 60) match.play(hint(match.state));
    expect(match.state.phase).toBe('over');
  });

  test('it holds at about 20 in Pig when the target is far off', () => {
    const start = table({ extends: 'pig', target: 100_000_000 }, 0, 0);
    expect(hint(play(start, 'roll 6, roll 6, roll 6')).type).toBe('roll');
    expect(hint(play(start, 'roll 6, roll 6, roll 6, roll 4')).type).toBe('bank');
  });
});

describe('with a solution', () => {
  test('plays it where it applies, and by itself elsewhere', async () => {
    const solution = await solve('pigShort');
    const bot = bestPlay('pigShort', solution);
    expect(compareStrategies('pigShort', bot, solution.strategy).overall).toBeCloseTo(0.5, 9);
    const three = play(table('pigShort', 0, 10, 20), 'roll 6');
    expect(bot(three)).toEqual(hint(three));
  });

  test('refuses one of other rules, and what is not one', async () => {
    const solution = await solve('pigKids');
    expect(errorOf(() => bestPlay('pig', solution))).toMatchObject({
      code: 'unsupported_rules',
      details: { option: 'target' },
    });
    expect(errorOf(() => bestPlay('pig', Promise.resolve(solution))).code).toBe('invalid_setup');
    expect(errorOf(() => bestPlay('pig', { appliesTo() {} })).code).toBe('invalid_setup');
  });
});

describe('it holds on to no state of the caller’s', () => {
  test('a store may revoke its draft', () => {
    const rules = tenThousand({ target: 3050 });
    const start = viaJson(play(table(rules, 0, 500), 'roll 152336'));
    createNextState(start, (draft) => void hint(draft));
    expect(hint(start)).toEqual({ type: 'keep', dice: [1], points: 100 });
  });

  test('a store may change its state in place', () => {
    const store = viaJson(play(table('pig', 0, 0), 'roll 6, roll 6, roll 6, roll 6'));
    expect(hint(store).type).toBe('bank');
    store.players[1].score = 95;
    expect(hint(store).type).toBe('roll');
  });
});

test('refuses a state of other rules, and a finished game', () => {
  const bot = bestPlay(presets.pig);
  expect(errorOf(() => bot(table('bigPig', 0, 0))).code).toBe('unsupported_rules');
  expect(errorOf(() => bot(play(table('pig', 0, 0), 'enter 100'))).code).toBe('game_over');
});
