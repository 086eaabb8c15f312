import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv';
import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { presets, validateRules } from 'bank-or-bust';
import { anyRules, forAll } from '../support/index.js';

const schema = JSON.parse(readFileSync('dist/rules.schema.json', 'utf8'));
const matchesSchema = new Ajv({ strict: true }).compile(schema);

/** What no schema can say: whether options can be won together, and what a list adds up to. */
const isBeyondSchema = ({ code, path, message }) =>
  code === 'unwinnable' ||
  (code === 'conflict' && path.at(-1) !== 'game') ||
  (path.at(-1) === 'groups' && /found a list of [2-6]\./.test(message));

function expectAgreement(input) {
  const { errors = [] } = validateRules(input);
  const isValid = errors.every(isBeyondSchema);
  expect(matchesSchema(input), JSON.stringify({ input, errors })).toBe(isValid);
  return isValid;
}

const isObject = (value) => typeof value === 'object' && value !== null;

const pathsIn = (value) =>
  isObject(value)
    ? Object.keys(value).flatMap((key) => [
        [key],
        ...pathsIn(value[key]).map((path) => [key, ...path]),
      ])
    : [];

/** A copy with the value at a path replaced, or removed if there is none. */
function edited(input, path, value) {
  const copy = structuredClone(input);
  path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = value;
  return JSON.parse(JSON.stringify(copy));
}

const EDGES = [0, 1, 2, 5, 6, 10, 100, 10_000, 1e6, 1e8].flatMap((edge) => [
  edge - 1,
  edge,
  edge + 1,
]);
const WORDS = [
  'wipe',
  'bust',
  'void',
  'lastTurn',
  'shared',
  'counters',
  'anyRoll',
  '5',
  ...Object.keys(presets),
];
const OTHERS = [
  undefined,
  null,
  true,
  1.5,
  [],
  {},
  [2, 2],
  Array(7).fill(1),
  { timesTriple: 2 },
  { 1: 300 },
];
const NAMES = ['', 'x'.repeat(200), 'x'.repeat(201), '🎲'.repeat(200), '🎲'.repeat(201)];
const VALUES = [...new Set(EDGES), ...WORDS, ...OTHERS, ...NAMES];

test.each(Object.keys(presets))('the preset %s matches, by name and complete', (name) => {
  expect(matchesSchema(name)).toBe(true);
  expect(matchesSchema(presets[name])).toBe(true);
});

test.each(readdirSync('examples/rules'))('the example %s matches', (name) => {
  expect(matchesSchema(parse(readFileSync(`examples/rules/${name}`, 'utf8')))).toBe(true);
});

test('it agrees with validateRules on every edge value at every place', () => {
  const custom = [
    { name: 'a', points: 1, dice: [1] },
    { name: 'b', points: 1, groups: [2] },
  ];
  const everything = {
    ...presets.zilch,
    instantWin: { ofAKind: 5, when: 'anyRoll' },
    scoring: { ...presets.zilch.scoring, fiveOfAKind: presets.zilch.scoring.threeOfAKind, custom },
  };
  for (const rules of [presets.bigPig, presets.hog, everything]) {
    for (const path of [['extends'], ['$schema'], ...pathsIn(rules)]) {
      for (const value of VALUES) expectAgreement(edited(rules, path, value));
    }
  }
  for (const value of VALUES) expectAgreement(value ?? null);
});

test('it agrees with validateRules on generated inputs, right and wrong', () => {
  const keys = [
    ...new Set([
      ...Object.values(presets).flatMap(Object.keys),
      'extends',
      'dice',
      'groups',
      'typo',
    ]),
  ];
  const anyInput = fc
    .record({
      rules: anyRules(),
      where: fc.nat(),
      key: fc.option(fc.constantFrom(...keys), { freq: 2 }),
      value: fc.constantFrom(...VALUES),
      outer: fc.option(
        fc.subarray(Object.entries({ ...presets.pig, ...presets.hog }), { maxLength: 2 }),
      ),
    })
    .map(({ rules, where, key, value, outer }) => {
      const paths = pathsIn(rules);
      const path = paths[where % paths.length];
      const input = where % 3 ? edited(rules, key ? path.with(-1, key) : path, value) : rules;
      return outer ? { extends: input, ...Object.fromEntries(outer) } : input;
    });
  const verdicts = [];
  forAll(anyInput, 1500, (input) => verdicts.push(expectAgreement(input)));
  expect(new Set(verdicts).size).toBe(2);
});

test('every option has a title and a description', () => {
  const optionsIn = (node) => [
    ...Object.entries(node.properties ?? {}).flatMap((entry) => [entry, ...optionsIn(entry[1])]),
    ...[node.items ?? [], node.type ? [] : (node.anyOf ?? [])].flat().flatMap(optionsIn),
  ];
  for (const game of ['pig', 'hog', 'tenThousand']) {
    const options = optionsIn(schema.definitions[game]);
    expect(options.map(([key]) => key)).toEqual(expect.arrayContaining(Object.keys(presets[game])));
    expect(options.filter(([, option]) => !option.title || !option.description)).toEqual([]);
  }
});
