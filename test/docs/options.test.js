// The tables in docs/options.md come from the JSON Schema and the presets. `npm run update` rewrites them.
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
const table = (head, rows) =>
  [head, head.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

function valuesOf(option) {
  if (option.anyOf) return option.anyOf.map(valuesOf).join(', ');
  if (option.enum) return option.enum.map(literal).join(', ');
  const fields = Object.entries(option.properties ?? {});
  switch (option.type) {
    case 'integer':
      return `${number(option.minimum)} to ${number(option.maximum)}`;
    case 'string':
      return 'text';
    case 'array':
      return `up to ${option.maxItems} [lines](#custom-lines)`;
    case 'object':
      if (option.properties[1]) return 'face map';
      return `{ ${fields.map(([key, field]) => `\`${key}\`: ${valuesOf(field).replaceAll(', ', ' or ')}`).join(', ')} }`;
    default:
      return option.type === 'null' ? '`null`' : '`true`, `false`';
  }
}

const optionTable = (options, keys, defaults) =>
  table(
    ['option', 'values', ...Object.keys(defaults).map((name) => `\`${name}\``), 'meaning'],
    keys.map((key) => [
      `\`${key}\``,
      valuesOf(options[key]),
      ...Object.values(defaults).map((values) => (key in values ? literal(values[key]) : 'absent')),
      options[key].description,
    ]),
  );

const COMMON = ['name', 'target', 'ending', 'rounds', 'ties'];

function gameTable(game) {
  const keys = Object.keys(definitions[game].properties).filter(
    (key) => ![...COMMON, '$schema', 'extends', 'game', 'scoring', 'houseRules'].includes(key),
  );
  return optionTable(definitions[game].properties, keys, { [game]: presets[game] });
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
const TABLES = {
  common: optionTable(definitions.pig.properties, COMMON, { pig, hog, tenThousand }),
  pig: gameTable('pig'),
  hog: gameTable('hog'),
  tenThousand: gameTable('tenThousand'),
  scoring: optionTable(
    definitions.tenThousand.properties.scoring.properties,
    Object.keys(tenThousand.scoring),
    {
      tenThousand: tenThousand.scoring,
    },
  ),
  presets: table(
    ['preset', 'title', 'is'],
    Object.entries(presets).map(([name, rules]) => [
      `\`${name}\``,
      rules.name,
      name === rules.game
        ? 'as in the tables below'
        : `\`${rules.game}\` with ${differences(rules, presets[rules.game]).join(', ')}`,
    ]),
  ),
};

test('the manual’s tables of options and presets are current', async () => {
  const filled = [];
  const page = readFileSync(PAGE, 'utf8').replace(
    /<!-- generated: (\w+) -->.*?<!-- end -->/gs,
    (_, name) => {
      filled.push(name);
      return `<!-- generated: ${name} -->\n\n${TABLES[name]}\n\n<!-- end -->`;
    },
  );
  expect(filled.toSorted()).toEqual(Object.keys(TABLES).toSorted());
  const formatted = await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE });
  await expect(formatted).toMatchFileSnapshot(`../../${PAGE}`);
});
