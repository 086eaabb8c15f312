// The real tables of examples/rules play as their sources say.
import { readFileSync } from 'node:fs';
import { createGame, parseRules, scoreRoll } from 'bank-or-bust';
import { describe, expect, test } from 'vitest';
import { dice, errorOf, play, scoresOf } from '../support/index.js';

function tableOf(file) {
  const { rules } = parseRules(readFileSync(`examples/rules/${file}.json`));
  const after = (scores, script) =>
    play(createGame(rules, { players: scores.map((score) => ({ name: 'Ann', score })) }), script);
  return { rules, after, refusal: (...steps) => errorOf(() => after(...steps)) };
}

describe('two-sixes', () => {
  const { after } = tableOf('two-sixes');

  test('a second 6 running empties the column, and ends the turn', () => {
    const game = after([73, 20], 'roll 2, roll 6, roll 6');
    expect([scoresOf(game), game.current]).toEqual([[0, 20], 1]);
  });

  test('another roll or another turn between them is safe', () => {
    expect(scoresOf(after([73, 20], 'roll 6, roll 2, roll 6, bank, roll 6, bank'))).toEqual([
      87, 26,
    ]);
  });
});

test('three-throws banks the third safe throw, and not a bust', () => {
  const game = tableOf('three-throws').after(
    [5, 5],
    'roll 11, roll 33, roll 25, roll 66, roll 23, roll 14',
  );
  expect([scoresOf(game), game.current]).toEqual([[49, 5], 0]);
});

describe('pig-pen', () => {
  const { after } = tableOf('pig-pen');

  test.each([
    ['a 7 loses the turn', 'roll 45, roll 16', 88],
    ['a single 1 is safe', 'roll 15, bank', 94],
    ['two 1s wipe', 'roll 11', 0],
    ['a third double wipes', 'roll 22, roll 66, roll 55', 0],
    ['exactly 100 wipes', 'roll 45, roll 12', 0],
  ])('%s', (_, script, score) => {
    const game = after([88, 0], script);
    expect([scoresOf(game), game.current]).toEqual([[score, 0], 1]);
  });

  test('each new leader gives the others another turn', () => {
    expect(after([90, 90], 'enter 12, enter 15, enter 9, bust').winners).toEqual([0]);
  });
});

describe('piggyback', () => {
  const { after, refusal } = tableOf('piggyback');

  test('only an opened column may pick up', () => {
    const script = 'roll 555123, keep 5551, bank, pickUp';
    expect(after([0, 50], script).turn).toMatchObject({ points: 600, diceLeft: 2 });
    expect(refusal([0, 0], script).details.name).toBe('On the board first');
  });

  test('a beaten leader may answer', () => {
    expect(after([9500, 9500, 0], 'enter 500, enter 550').finalTurns).toEqual([2, 0]);
  });
});

test('growing-sets doubles a set for each later die', () => {
  const { after } = tableOf('growing-sets');
  expect(after([0], 'roll 333246, keep 333, roll 326, keep 3, roll 34, keep 3').turn.points).toBe(
    1200,
  );
});

describe('dix-mille', () => {
  const { after, refusal } = tableOf('dix-mille');
  const toLastDie = 'roll 444152, keep 44415';

  test('the last die gets a second throw, which must be taken, and no third', () => {
    expect(refusal([0, 0], `${toLastDie}, roll 6, bank`).code).toBe('must_roll');
    expect(after([0, 0], `${toLastDie}, roll 6, roll 2`).current).toBe(1);
  });

  test('scoring with it doubles the turn, each time', () => {
    const once = `${toLastDie}, roll 6, roll 5, keep 5`;
    expect(after([0, 0], once).turn.points).toBe(1200);
    expect(after([0, 0], `${once}, ${once}`).turn.points).toBe(3600);
  });

  test('the doubled turn may overshoot', () => {
    const game = after([9000, 0], `${toLastDie}, roll 5, keep 5`);
    expect([scoresOf(game), game.current]).toEqual([[9000, 0], 1]);
  });
});

describe('thousand', () => {
  const { rules, after, refusal } = tableOf('thousand');

  test('every scoring die is taken', () => {
    expect(scoreRoll(dice('66665'), rules).points).toBe(125);
    expect(refusal([0], 'roll 66665, keep 6666').code).toBe('must_keep_all');
  });

  test.each([
    [200, 95, 'First pit'],
    [650, 45, 'Second pit'],
    [880, 115, 'On the barrel'],
  ])('from %i, %i is too little to climb out', (score, points, name) => {
    expect(refusal([score], `enter ${points}`).details.name).toBe(name);
    expect(scoresOf(after([score], `enter ${points + 5}`))).toEqual([score + points + 5]);
  });

  test.each([
    [195, 'enter 10', 205],
    [800, 'enter 195', 880],
    [880, 'bust, bust, bust', 780],
    [545, 'enter 10', 0],
    [655, 'bust, bust, bust', 0],
  ])('from %i, "%s" leaves %i', (score, script, end) => {
    expect(scoresOf(after([score], script))).toEqual([end]);
  });
});

test('play-off lets only the level leaders play on', () => {
  const { after } = tableOf('play-off');
  const level = 'enter 60, bust, enter 40';
  expect(after([950, 990, 970], level).finalTurns).toEqual([0, 2]);
  expect(after([950, 990, 970], `${level}, enter 30, enter 35`).winners).toEqual([2]);
});
