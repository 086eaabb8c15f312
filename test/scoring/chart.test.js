import { listKeeps, scoreKeep, scoreRoll } from 'bank-or-bust';
import { describe, expect, test } from 'vitest';
import { dice } from '../support/helpers.js';

const chart = (scoring, rules) => ({ extends: 'tenThousand', scoring, ...rules });
const keep = (digits, scoring = {}) => scoreKeep(dice(digits), chart(scoring));
const best = (digits, scoring) => scoreRoll(dice(digits), chart(scoring)).scoringDice.join('');
const split = (digits, scoring = {}) =>
  scoreRoll(dice(digits), chart(scoring)).lines.map(
    (line) => `${line.line} ${line.dice.join('')} ${line.points}`,
  );

describe('the lines', () => {
  test.each([
    ['singles', '1', 100],
    ['singles', '5', 50],
    ['threeOfAKind', '111', 1000],
    ...[2, 3, 4, 5, 6].map((face) => ['threeOfAKind', `${face}`.repeat(3), 100 * face]),
    ['fourOfAKind', '2222', 1000],
    ['fiveOfAKind', '33333', 2000],
    ['sixOfAKind', '444444', 3000],
    ['straight', '123456', 2500],
    ['threePairs', '223366', 1500],
  ])('%s: %s is %i', (line, digits, points) => {
    expect(split(digits)).toEqual([`${line} ${digits} ${points}`]);
  });

  test.each([
    ['lowStraight', '12345', null],
    ['highStraight', '23456', null],
    ['twoTriplets', '222333', 500],
    ['fourAndPair', '222233', null],
    ['fullHouse', '22333', null],
    ['noScore', '223466', null],
  ])('%s is off until a table gives it points', (line, digits, usual) => {
    expect(keep(digits)).toBe(usual);
    expect(split(digits, { [line]: 1234 })).toEqual([`${line} ${digits} 1234`]);
  });

  test('null turns a line off, and 0 a face', () => {
    expect(keep('123456', { straight: null })).toBeNull();
    expect(keep('2222', { fourOfAKind: null })).toBeNull();
    expect(keep('5', { singles: { 5: 0 } })).toBeNull();
    expect(keep('222', { threeOfAKind: { 2: 0 } })).toBeNull();
  });

  test('a set may be points, so many times its triple, or a face map', () => {
    expect(keep('4444', { fourOfAKind: 2000 })).toBe(2000);
    expect(keep('44444', { fiveOfAKind: { timesTriple: 3 } })).toBe(1200);
    expect(keep('2222', { fourOfAKind: { timesTriple: 2 }, threeOfAKind: { 2: 0 } })).toBeNull();
    const fourOfAKind = { 1: 0, 2: 222, 3: 0, 4: 0, 5: 0, 6: 666 };
    expect(['2222', '3333', '6666'].map((set) => keep(set, { fourOfAKind }))).toEqual([
      222,
      null,
      666,
    ]);
  });

  test('the groups of a line are of different faces', () => {
    expect(keep('222233')).toBeNull();
    expect(keep('222222', { twoTriplets: 9000, fourAndPair: 9000, threePairs: 9000 })).toBe(3000);
    expect(keep('22222', { fullHouse: 9000 })).toBe(2000);
  });

  test('noScore takes a full set in which no other line appears', () => {
    expect(['22346', '223456', '222346'].map((roll) => keep(roll, { noScore: 500 }))).toEqual([
      null,
      null,
      null,
    ]);
    expect(scoreKeep(dice('22346'), chart({ noScore: 500 }, { dice: 5 }))).toBe(500);
    const custom = [{ name: 'Pair', points: 10, groups: [2] }];
    expect(keep('223466', { noScore: 500, custom })).toBeNull();
  });

  test('a custom line is exact faces in any order, or groups of alike dice', () => {
    const custom = [
      { name: 'Ours', points: 400, dice: [6, 2, 4, 3] },
      { name: 'Two pairs', points: 250, groups: [2, 2] },
    ];
    expect(scoreRoll(dice('12346'), chart({ custom })).lines).toStrictEqual([
      { line: 'custom', name: 'Ours', dice: [2, 3, 4, 6], points: 400 },
      { line: 'singles', dice: [1], points: 100 },
    ]);
    expect([keep('3366', { custom }), keep('3333', { custom, fourOfAKind: null })]).toEqual([
      250,
      null,
    ]);
  });

  test('of two lines for the same dice the richer pays, and of equals the chart’s own', () => {
    const rival = (points) => ({ custom: [{ name: 'Ace', points, dice: [1] }] });
    expect([50, 100, 150].flatMap((points) => split('1', rival(points)))).toEqual([
      'singles 1 100',
      'singles 1 100',
      'custom 1 150',
    ]);
  });
});

describe('splits', () => {
  test('ruling: dice are worth their best split, so four 1s are 1100', () => {
    expect(split('1111')).toEqual(['threeOfAKind 111 1000', 'singles 1 100']);
  });

  test('ruling: 2 2 2 2 3 3 is 1000, unless fourAndPair makes it count', () => {
    expect(split('222233')).toEqual(['fourOfAKind 2222 1000']);
    expect(keep('222233', { fourAndPair: 1500 })).toBe(1500);
  });

  test('ruling: without splitSets a whole set is its own line', () => {
    const scoring = { splitSets: false };
    expect(keep('1111', scoring)).toBe(1000);
    expect(keep('11115', scoring)).toBe(1050);
    expect(keep('111', { ...scoring, threeOfAKind: { 1: 200 } })).toBe(200);
  });

  test('ruling: without splitSets a set with no line of its own is still split, and so is a pair', () => {
    expect(keep('1111', { splitSets: false, fourOfAKind: null })).toBe(1100);
    expect(
      keep('11', { splitSets: false, custom: [{ name: 'Pair', points: 10, groups: [2] }] }),
    ).toBe(200);
  });

  test('ruling: without splitSets a line of several faces still counts', () => {
    expect(keep('222333', { splitSets: false, twoTriplets: 2500 })).toBe(2500);
  });

  test('a keep must split with no die left over, though the richest line would strand one', () => {
    const custom = [{ name: 'Pair', points: 10, groups: [2] }];
    expect(keep('2222', { custom, fourOfAKind: null })).toBe(20);
  });

  test('between equal splits, the one with fewest lines', () => {
    expect(split('111', { threeOfAKind: { 1: 300 } })).toEqual(['threeOfAKind 111 300']);
    const sixOnes = (fourOfAKind) =>
      split('111111', { fourOfAKind, fiveOfAKind: null, sixOfAKind: null });
    expect(sixOnes(1800)).toEqual(['threeOfAKind 111 1000', 'threeOfAKind 111 1000']);
    expect(sixOnes(1801)).toEqual(['fourOfAKind 1111 1801', 'singles 1 100', 'singles 1 100']);
  });

  test('between equal splits of as many lines, the one with the largest line', () => {
    const custom = [{ name: 'Pair', points: 200, groups: [2] }];
    expect(split('11111', { custom, fourOfAKind: 1100, fiveOfAKind: null })).toEqual([
      'fourOfAKind 1111 1100',
      'singles 1 100',
    ]);
  });
});

describe('the best keep', () => {
  const pair = (points, faces) => ({ name: 'Ours', points, dice: dice(faces) });

  test('it has the most points, even if it leaves scoring dice', () => {
    expect(best('1111', { splitSets: false, fourOfAKind: 900 })).toBe('111');
  });

  test('between equals, one that uses every die', () => {
    expect(best('1111', { splitSets: false })).toBe('1111');
  });

  test('else the fewest dice', () => {
    expect(best('11112', { splitSets: false })).toBe('111');
  });

  test('else the lowest faces', () => {
    expect(best('2346', { custom: [pair(70, '34'), pair(70, '23'), pair(70, '36')] })).toBe('23');
  });

  test('listKeeps has each distinct keep once, the best first', () => {
    const keeps = listKeeps(dice('515123'), 'tenThousand').map(
      (each) => `${each.dice.join('')} ${each.points}`,
    );
    expect(keeps).toEqual([
      '1155 300',
      '115 250',
      '11 200',
      '155 200',
      '15 150',
      '1 100',
      '55 100',
      '5 50',
    ]);
  });
});
