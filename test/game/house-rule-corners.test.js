// Corners of house rules that no recipe meets.
import { createRoller, playMove } from 'bank-or-bust';
import { describe, expect, test } from 'vitest';
import { changesOf, codeOf, eventTypes, hog, pig, play, scoresOf, tenThousand } from './setup.js';

const house = (...rules) => ({
  houseRules: rules.map((rule, index) => ({ name: String(index + 1), ...rule })),
});

describe('rivals', () => {
  const toRivals = (rival, effect) =>
    house({ on: 'turnEnd', when: { rival }, do: effect, to: 'rival' });

  test('a column that has not risen is level with nobody', () => {
    const game = pig(toRivals('level', { setScore: 0 }), [20, 20]);
    expect(scoresOf(play(game, 'bust'))).toEqual([20, 20]);
  });

  test('a rival past the target may be lowered to a score that is still past it, but not raised', () => {
    const passed = (points) => {
      const game = pig({ ending: 'lastTurn', ...toRivals('passed', { addToScore: points }) });
      return scoresOf(play(game, 'enter 110, enter 120'));
    };
    expect([passed(-5), passed(5)]).toEqual([
      [105, 120],
      [110, 120],
    ]);
  });
});

test('each rule keeps a count of its own', () => {
  const game = pig(
    house(
      { on: 'scored', when: { has: [2] }, times: 2, inARow: false, do: { addToTurn: 20 } },
      { on: 'scored', when: { has: [3] }, times: 2, inARow: false, do: { addToTurn: 30 } },
    ),
  );
  expect(play(game, 'roll 2, roll 3').turn.points).toBe(5);
  expect(play(game, 'roll 2, roll 3, roll 2').turn.points).toBe(27);
});

test('a product of 0 and a number below it leaves a column at 0, not -0', () => {
  const rules = house({ on: 'turnEnd', do: { setScore: ['turnPoints', -1] } });
  const game = play(tenThousand({ allowNegative: true, ...rules }, [500, 0]), 'bust');
  expect(scoresOf(game)).toEqual([0, 0]);
  expect(changesOf(game)).toEqual([['houseRule', 0, -500]]);
});

test('a game remembers the previous bank only for a rule that asks for it', () => {
  const game = pig(house({ on: 'roll', when: { has: [6] }, do: 'bust' }));
  const after = play(game, 'enter 7');
  expect(eventTypes(after)).toContain('banked');
  expect(after.internal.memory).toEqual(game.internal.memory);
});

test('a keep that a rule busts shows the whole roll', () => {
  const game = tenThousand(house({ on: 'scored', when: { points: 50 }, do: 'bust' }));
  const { events } = play(game, 'roll 522346, keep 5');
  expect(events.find(({ type }) => type === 'busted').dice).toEqual([5, 2, 2, 3, 4, 6]);
});

test('a roll that busts has no line', () => {
  const game = tenThousand(house({ on: 'roll', unless: { line: 'singles' }, do: 'reroll' }));
  expect(eventTypes(play(game, 'roll 223346'))).toEqual(['rolled', 'houseRule']);
});

test('an entered turn is not refused for the dice that it does not show', () => {
  const game = tenThousand(house({ on: 'bank', when: { diceLeft: 0 }, do: 'refuse' }));
  expect(codeOf(game, 'enter 500')).toBe('accepted');
});

test('a void throw of Hog is thrown again with as many dice, without being told', () => {
  const game = play(hog(house({ on: 'roll', when: { sum: 9 }, do: 'reroll' })), 'roll 234');
  const { action } = playMove(game, { type: 'roll' }, { player: 0, roller: createRoller(1) });
  expect(action.dice).toHaveLength(3);
});

test('a turn that was brought to 0 leaves no tray to the next', () => {
  const game = tenThousand(house({ on: 'scored', do: [{ setTurn: 0 }, 'bank'] }));
  expect(play(game, 'roll 122346, keep 1').turn).toEqual(game.turn);
});

test.each([
  ['wipe', { scores: [0, 0], winners: [] }],
  ['win', { scores: [950, 0], winners: [0] }],
])('a rule’s %s comes before the overshoot of the same keep', (effect, outcome) => {
  const houseRules = [{ name: 'Ours', on: 'scored', do: effect }];
  const game = tenThousand({ target: 1000, overshoot: 'void', houseRules }, [950, 0]);
  const after = play(game, 'roll 122346, keep 1');
  expect({ scores: scoresOf(after), winners: after.winners }).toEqual(outcome);
  expect(eventTypes(after)).not.toContain('overshot');
});
