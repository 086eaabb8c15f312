import { scoreRoll } from 'bank-or-bust';
import { rollOdds } from 'bank-or-bust/strategy';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyRules, errorOf, FACES, forAll } from '../support/index.js';
import { NEVER_BUSTS, SINGLES_AND_TRIPLES } from './charts.js';
import { allRolls } from './plain-solver.js';

describe('rollOdds', () => {
  it('finds that a roll of Pig busts once in 6, adds 4, and is an even trade at 20', () => {
    expect(rollOdds(1, 'pig')).toEqual({
      outcomes: 6,
      busts: 1,
      wipes: 0,
      bustChance: 1 / 6,
      hotDiceChance: 0,
      meanSafePoints: 4,
      breakEven: 20,
    });
  });

  it('counts a wipe among the busts, and a double that pays as none', () => {
    expect(rollOdds(2, 'twoDicePig')).toMatchObject({ outcomes: 36, busts: 11, wipes: 1 });
    expect(rollOdds(2, 'bigPig')).toMatchObject({ busts: 10, wipes: 0 });
  });

  it('counts the busts of 10,000', () => {
    expect(FACES.map((count) => rollOdds(count).busts)).toEqual([4, 16, 60, 204, 600, 1080]);
    expect(rollOdds(6, SINGLES_AND_TRIPLES).busts).toBe(1440);
  });

  it('counts as a walk through every roll does', () => {
    forAll(fc.tuple(anyRules(), fc.nat()), 40, ([rules, pick]) => {
      const most = Math.min(rules.dice ?? rules.maxDice, 6);
      const count = rules.game === 'pig' ? most : 1 + (pick % most);
      const scores = Array.from(allRolls(count), (dice) => scoreRoll(dice, rules));
      const safe = scores.filter(({ bust }) => !bust);
      const busts = scores.length - safe.length;
      const points = safe.reduce((total, score) => total + score.points, 0);
      expect(rollOdds(count, rules)).toEqual({
        outcomes: scores.length,
        busts,
        wipes: scores.filter(({ effect }) => effect === 'wipe').length,
        bustChance: busts / scores.length,
        hotDiceChance: scores.filter(({ hotDice }) => hotDice).length / scores.length,
        meanSafePoints: expect.closeTo(points / (safe.length || 1), 9),
        breakEven: expect.closeTo(points / busts, 6),
      });
    });
  });

  it('is exact for as many dice of Hog as a double can count, and close beyond', () => {
    expect(rollOdds(20, 'hog')).toMatchObject({
      outcomes: 3_656_158_440_062_976,
      busts: 3_656_158_440_062_976 - 95_367_431_640_625,
    });
    expect(1 - rollOdds(100, 'hog').bustChance).toBeCloseTo((5 / 6) ** 100, 15);
  });

  it('has an answer for a roll that never busts and for one that always does', () => {
    expect(rollOdds(1, NEVER_BUSTS)).toMatchObject({ bustChance: 0, breakEven: Infinity });
    const noSingles = { extends: 'tenThousand', scoring: { singles: { 1: 0, 5: 0 } } };
    expect(rollOdds(2, noSingles)).toMatchObject({
      bustChance: 1,
      meanSafePoints: 0,
      breakEven: 0,
    });
  });

  it.each([
    [0, 'tenThousand'],
    [6, 'fiveDice'],
    [1, 'twoDicePig'],
    [101, 'hog'],
    [1.5, 'hog'],
    ['2', 'hog'],
    [undefined, 'pig'],
  ])('refuses %j dice in %s', (count, rules) => {
    expect(errorOf(() => rollOdds(count, rules)).code).toBe('wrong_dice_count');
  });
});

describe('rollOdds under the later options', () => {
  it('follows bustOn', () => {
    expect(rollOdds(2, { extends: 'twoDicePig', bustOn: 'seven' })).toMatchObject({
      busts: 7,
      wipes: 1,
    });
  });

  it('adds to a set in the tray', () => {
    const rules = { extends: 'tavern', addToSets: true };
    expect(rollOdds(1, rules).busts).toBe(4);
    expect(
      rollOdds(1, rules, {
        kept: [
          [4, 4, 4],
          [1, 5],
        ],
      }),
    ).toMatchObject({ busts: 3, meanSafePoints: (100 + 50 + 400) / 3 });
    expect(errorOf(() => rollOdds(4, rules, { kept: [[4, 4, 4]] })).code).toBe('wrong_dice_count');
  });
});
