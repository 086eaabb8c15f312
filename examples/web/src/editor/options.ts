// The library's JSON Schema, made ready for the form: with its references followed, in the user's
// language, and with a label for whatever stands in a menu.
import type { Rules } from 'bank-or-bust';
import rulesSchema from 'bank-or-bust/rules.schema.json';
import type { Texts } from '../texts/en';
import { isFaceMap, isFields, ownKeys, type Schema } from './schema';

export const definitions = rulesSchema.definitions as object as Readonly<Record<string, Schema>>;

/** The form chooses the base by itself, and has a part of its own for house rules. */
const NOT_FIELDS = ['$schema', 'extends', 'game', 'houseRules'];

export const CHART = definitions.tenThousand!.properties!.scoring!.properties!;

/** A key may be the user's own text, such as "constructor". */
const lookUp = <Value>(table: Readonly<Record<string, Value>> | null, key: string) =>
  table && Object.hasOwn(table, key) ? table[key] : undefined;

function wordsOf(key: string, { title, description }: Schema, t: Texts) {
  if (/^\d$/.test(key)) return [t.editor.face(key)];
  return lookUp(t.options, key) ?? [title, description];
}

/** A choice is a word of its own, or the name of a fact or of a line of the chart. */
function labelOfChoice(key: string, choice: string | number, t: Texts): string {
  if (typeof choice === 'number') return t.number(choice);
  const named = definitions[`fact.${choice}`] ?? lookUp(CHART, choice);
  const word = lookUp(t.choices, `${key}.${choice}`) ?? lookUp(t.choices, choice);
  return word ?? (named && wordsOf(choice, named, t)[0]) ?? choice;
}

function labelOfAlternative(
  schema: Schema,
  all: readonly Schema[],
  { editor: { kinds } }: Texts,
): string {
  if (schema.type === 'null') return kinds.off;
  if (schema.labels) return schema.labels[0]!;
  if (all.length === 2 && all.some(({ type }) => type === 'null')) return kinds.on;
  if (schema.items) return schema.items.anyOf ? kinds.product : kinds.oneOf;
  if (isFaceMap(schema)) return kinds.byFace;
  if (schema.properties?.max) return kinds.range;
  if (schema.properties) return schema.properties[ownKeys(schema, all)[0]!]!.title!;
  return all.some(({ properties }) => properties?.min) ? kinds.exactly : kinds.number;
}

/** One alternative for each word that is offered, and for each key of which only one may be given. */
function split(schema: Schema): Schema | Schema[] {
  if (schema.enum) return schema.enum.map((word) => ({ enum: [word] }));
  if (schema.maxProperties !== 1) return schema;
  return Object.entries(schema.properties!).map(([key, field]) => ({
    type: 'object',
    properties: { [key]: field },
  }));
}

function alternativesOf(anyOf: readonly Schema[], key: string, t: Texts): Schema[] {
  const all = anyOf.flatMap(split).map((schema) => formOf(schema, key, t));
  return all.map((schema) => ({ ...schema, label: labelOfAlternative(schema, all, t) }));
}

export function fieldOf(key: string, raw: Schema, t: Texts): Schema {
  const schema = raw.$ref ? definitions[raw.$ref.split('/').at(-1)!]! : raw;
  const [title, description] = wordsOf(key, schema, t);
  return { ...formOf(schema, key, t), title, description };
}

export function formOf(schema: Schema, key: string, t: Texts): Schema {
  const { anyOf, items, properties, minProperties } = schema;
  if (anyOf) return { ...schema, anyOf: alternativesOf(anyOf, key, t) };
  if (items) return { ...schema, items: formOf(items, key, t) };
  if (!properties)
    return { ...schema, labels: schema.enum?.map((word) => labelOfChoice(key, word, t)) };
  // Of a range's bounds, any one will do.
  const isRemovable = minProperties !== undefined;
  const fields = Object.entries(properties).map(([key, field]) => [
    key,
    { ...fieldOf(key, field, t), isRemovable },
  ]);
  return { ...schema, properties: Object.fromEntries(fields) };
}

/** The options of one game, by key. */
export const optionsOf = (game: Rules['game'], t: Texts): [string, Schema][] =>
  Object.entries(definitions[game]!.properties!)
    .filter(([key]) => !NOT_FIELDS.includes(key))
    .map(([key, schema]) => [key, fieldOf(key, schema, t)]);

function describeValue(key: string, value: unknown, t: Texts): string {
  if (isFields(value))
    return Object.values(value)
      .map((inner) => describeValue(key, inner, t))
      .join(' / ');
  if (typeof value === 'string' || typeof value === 'number') return labelOfChoice(key, value, t);
  return value === true ? t.editor.kinds.on : t.editor.kinds.off;
}

/** Such as "Straight: 1,500". */
export function describeOption(
  game: Rules['game'],
  path: readonly string[],
  value: unknown,
  t: Texts,
): string {
  let schema = definitions[game]!;
  const titles = path.map((key) => wordsOf(key, (schema = schema.properties![key]!), t)[0]);
  return `${titles.slice(path[0] === 'scoring' ? 1 : 0).join(', ')}${t.locale.sheet.colon} ${describeValue(path.at(-1)!, value, t)}`;
}
