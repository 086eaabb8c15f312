import { expect, test } from 'vitest';
import { defineRules, presets } from 'bank-or-bust';
import { differenceInPlay } from '../../src/rules/difference.ts';

const withLines = (...names) =>
  defineRules({
    extends: 'farkle',
    scoring: { custom: names.map((name) => ({ name, points: 50, dice: [2] })) },
  });

test.each([
  ['wording', presets.pig, { ...presets.pig, name: 'Ours', tally: 'counters' }, null],
  [
    'the order of keys',
    presets.zilch,
    Object.fromEntries(Object.entries(structuredClone(presets.zilch)).reverse()),
    null,
  ],
  ['the game', presets.pig, presets.hog, ['game']],
  ['a face', presets.tenThousand, presets.farkle, ['scoring', 'threeOfAKind', '1']],
  [
    'an object for null',
    presets.farkle,
    { ...presets.farkle, instantWin: { ofAKind: 5 } },
    ['instantWin'],
  ],
  [
    'an object for a number',
    presets.farkle,
    defineRules({ extends: 'farkle', scoring: { fourOfAKind: { timesTriple: 2 } } }),
    ['scoring', 'fourOfAKind'],
  ],
  ['a longer list', withLines('a'), withLines('a', 'b'), ['scoring', 'custom', '1']],
  ['a line’s name', withLines('a'), withLines('b'), ['scoring', 'custom', '0', 'name']],
])('rules that differ in %s', (_, a, b, path) => {
  expect(differenceInPlay(a, b)).toEqual(path);
  expect(differenceInPlay(b, a)).toEqual(path);
});
