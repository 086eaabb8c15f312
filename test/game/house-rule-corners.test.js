// Corners of house rules that no recipe meets.
import { describe, expect, test } from 'vitest';
import { changesOf, eventTypes, pig, play, scoresOf, tenThousand } from './setup.js';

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
