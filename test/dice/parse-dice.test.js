import { parseDice } from 'bank-or-bust';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyDice, errorOf, forAll } from '../support/index.js';

test.each([
  '1 1 5',
  '115',
  '1,1,5',
  '1-1-5',
  '[1, 1, 5]',
  '⚀⚀⚄',
  '(1; 1; 5)',
  ' [1,\n 1,\n 5] \n',
  '1  -  1 - 5',
  '⚀-⚀-⚄',
  '⚀\uFE0F⚀\uFE0E⚄',
  '11 5',
])('%j is 1 1 5', (text) => {
  expect(parseDice(text)).toEqual([1, 1, 5]);
});

test('any dice are read back, in their order', () => {
  const separator = fc.constantFrom('', ' ', ',', ', ', '-');
  forAll(fc.tuple(anyDice(1, 100), separator), 100, ([dice, between]) => {
    expect(parseDice(dice.join(between))).toEqual(dice);
    expect(parseDice(dice.map((die) => '⚀⚁⚂⚃⚄⚅'[die - 1]).join(between))).toEqual(dice);
  });
});

test.each([
  '-1',
  '1 -1',
  '1- 1',
  '1-',
  '1--1',
  '1.5',
  '10',
  '[1',
  '1]',
  '1[1]',
  '[1]1',
  '1(1)',
  '(1)1',
  '[1)',
])('%j is a mistake, not dice', (text) =>
  expect(errorOf(() => parseDice(text)).code).toBe('invalid_dice'),
);

test('a refusal names its cause', () => {
  expect(parseDice('1'.repeat(1000))).toHaveLength(1000);
  const inputs = ['', ' [ ] ', '1 7 5', '1🎲', 115, undefined, '1'.repeat(1001)];
  const errors = inputs.map((text) => errorOf(() => parseDice(text)));
  expect(errors.map(({ code, message }) => `${code}: ${message}`).join('\n'))
    .toMatchInlineSnapshot(`
      "invalid_dice: There are no dice in "". Type them like "1 1 5".
      invalid_dice: There are no dice in " [ ] ". Type them like "1 1 5".
      invalid_dice: "7" in "1 7 5" is not a die from 1 to 6.
      invalid_dice: "🎲" in "1🎲" is not a die from 1 to 6.
      invalid_dice: Dice to read must be text; found 115.
      invalid_dice: Dice to read must be text; found undefined.
      invalid_dice: Dice to read may be at most 1,000 characters long."
    `);
});
