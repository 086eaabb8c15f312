// The lists in docs/options.md come from the JSON Schema and the presets. `npm run update` rewrites them.
import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { presets } from 'bank-or-bust';

const PAGE = 'docs/options.md';
const { definitions } = JSON.parse(readFileSync('dist/rules.schema.json', 'utf8'));

const literal = (value) =>
  `\`${JSON.stringify(value)
    .replace(/"(\w+)":/g, '$1: ')
    .replace(/([,{])(?=\w+:)/g, '$1 ')
    .replaceAll('}', ' }')}\``;
const number = (value) => value.toLocaleString('en-US');
const list = (items) => items.map((item) => `- ${item}`).join('\n');

function valuesOf(option) {
  if (option.anyOf) return option.anyOf.map(valuesOf).join(', ');
  if (option.enum) return option.enum.map(literal).join(', ');
  const fields = Object.entries(option.properties ?? {});
  switch (option.type) {
    case 'integer':
      return `${number(option.minimum)}–${number(option.maximum)}`;
    case 'string':
      return 'text';
    case 'array':
      return `up to ${option.maxItems} [lines](#custom-lines)`;
    case 'object':
      if (option.properties[1]) return 'face map';
      return `{ ${fields.map(([key, field]) => `\`${key}\`: ${valuesOf(field).replaceAll(', ', ' or ')}`).join(', ')} }`;
    default:
      return option.type === 'null' ? '`null`' : 'boolean';
  }
}

/** One default if the presets agree, or else each one's. */
function defaultOf(key, bases) {
  const values = bases.map((base) => (key in base ? literal(base[key]) : 'absent'));
  if (new Set(values).size === 1) return values[0];
  return values.map((value, index) => `${value} in ${bases[index].name}`).join(', ');
}

const optionList = (options, keys, bases) =>
  list(
    keys.map((key) => {
      const fallback = key === 'name' ? 'the preset’s' : defaultOf(key, bases);
      return `\`${key}\` (${valuesOf(options[key])}; default ${fallback}): ${options[key].description}`;
    }),
  );

const COMMON = ['name', 'target', 'ending', 'rounds', 'ties'];

function gameList(game) {
  const keys = Object.keys(definitions[game].properties).filter(
    (key) => ![...COMMON, '$schema', 'extends', 'game', 'scoring', 'houseRules'].includes(key),
  );
  return optionList(definitions[game].properties, keys, [presets[game]]);
}

const differences = (values, base) =>
  Object.entries(values).flatMap(([key, value]) => {
    if (key === 'name' || JSON.stringify(value) === JSON.stringify(base[key])) return [];
    if (key === 'scoring') return differences(value, base.scoring);
    const changed = Object.entries(value ?? {}).filter(
      ([face, points]) => points !== base[key]?.[face],
    );
    return literal({ [key]: key === 'threeOfAKind' ? Object.fromEntries(changed) : value }).replace(
      /^`\{ (.*) \}`$/,
      '`$1`',
    );
  });

const { pig, hog, tenThousand } = presets;
const LISTS = {
  common: optionList(definitions.pig.properties, COMMON, [pig, hog, tenThousand]),
  pig: gameList('pig'),
  hog: gameList('hog'),
  tenThousand: gameList('tenThousand'),
  scoring: optionList(
    definitions.tenThousand.properties.scoring.properties,
    Object.keys(tenThousand.scoring),
    [tenThousand.scoring],
  ),
  presets: list(
    Object.entries(presets)
      .filter(([name, { game }]) => name !== game)
      .map(([name, rules]) => {
        const changes = differences(rules, presets[rules.game]).join(', ');
        return `\`${name}\`: \`${rules.game}\` with ${changes}`;
      }),
  ),
};

test('the manual’s lists of options and presets are current', async () => {
  const filled = [];
  const page = readFileSync(PAGE, 'utf8').replace(
    /<!-- generated: (\w+) -->.*?<!-- end -->/gs,
    (_, name) => {
      filled.push(name);
      return `<!-- generated: ${name} -->\n\n${LISTS[name]}\n\n<!-- end -->`;
    },
  );
  expect(filled.toSorted()).toEqual(Object.keys(LISTS).toSorted());
  const formatted = await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE });
  await expect(formatted).toMatchFileSnapshot(`../../${PAGE}`);
});
