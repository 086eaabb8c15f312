import type { Rules } from 'bank-or-bust';
import rulesSchema from 'bank-or-bust/rules.schema.json';

/** As much of JSON Schema as the form reads. */
export interface Schema {
  readonly title?: string;
  readonly description?: string;
  readonly type?: string;
  readonly enum?: readonly (string | number)[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly items?: Schema;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly anyOf?: readonly Schema[];
}

export type Fields = Readonly<Record<string, unknown>>;

/** An empty number field. To the library `""` means "as in the base", which would hide the gap. */
export const NO_NUMBER = NaN;

/** These choose the base, which the form does by itself. */
const BASE_KEYS = ['$schema', 'extends', 'game'];

/** The options of one game, by key. */
export function optionsOf(game: Rules['game']): [string, Schema][] {
  const definition: object = rulesSchema.definitions[game];
  const { properties = {} }: Schema = definition;
  return Object.entries(properties).filter(([key]) => !BASE_KEYS.includes(key));
}

/** "lastTurn" as "Last turn". */
export function humanize(choice: string | number): string {
  const words = String(choice).replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The keys that tell one object apart from the other alternatives. */
function ownKeys(schema: Schema, all: readonly Schema[]): string[] {
  const isShared = (key: string) =>
    all.some((other) => other !== schema && other.properties?.[key]);
  return Object.keys(schema.properties ?? {}).filter((key) => !isShared(key));
}

export const isFaceMap = (schema: Schema): boolean => schema.properties?.[6] !== undefined;

/** What the menu of an `anyOf` calls this alternative. */
export function labelOf(schema: Schema, all: readonly Schema[]): string {
  if (schema.type === 'null') return 'Off';
  if (schema.enum) return humanize(schema.enum[0]!);
  if (all.length === 2 && all.some(({ type }) => type === 'null')) return 'On';
  if (!schema.properties) return 'Points';
  return isFaceMap(schema) ? 'By face' : schema.properties[ownKeys(schema, all)[0]!]!.title!;
}

/** The alternatives of an `anyOf`, with one for each word that it offers. */
export const alternativesOf = (anyOf: readonly Schema[]): Schema[] =>
  anyOf.flatMap<Schema>((schema) => schema.enum?.map((word) => ({ enum: [word] })) ?? schema);

/** Which alternative a value is. Any text that is not a word on offer is a number being typed. */
export function alternativeFor(value: unknown, all: readonly Schema[]): Schema {
  const fits = (schema: Schema): boolean => {
    if (value === null) return schema.type === 'null';
    if (typeof value === 'object') return ownKeys(schema, all).some((key) => key in value);
    return schema.enum?.[0] === value;
  };
  return all.find(fits) ?? all.find(({ type }) => type === 'integer')!;
}

/** What a newly chosen alternative or a new item starts as. */
export function blankOf(schema: Schema): unknown {
  if (schema.anyOf) return blankOf(schema.anyOf[0]!);
  if (schema.enum) return schema.enum[0];
  if (schema.items)
    return Array.from({ length: schema.minItems ?? 0 }, () => blankOf(schema.items!));
  if (schema.properties) {
    const fields = Object.entries(schema.properties);
    return Object.fromEntries(fields.map(([key, field]) => [key, blankOf(field)]));
  }
  if (schema.type === 'null') return null;
  if (schema.type === 'string') return '';
  return choicesOf(schema)?.[0] ?? (schema.minimum === 0 ? 0 : NO_NUMBER);
}

/** The values to offer in a menu: an `enum`, or a short range of numbers. */
export function choicesOf({ enum: words, minimum, maximum }: Schema): Schema['enum'] {
  if (words || minimum === undefined || maximum === undefined) return words;
  const length = maximum - minimum + 1;
  return length <= 10 ? Array.from({ length }, (_, index) => minimum + index) : undefined;
}
