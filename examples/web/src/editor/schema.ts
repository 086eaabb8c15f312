// Reading a JSON Schema as a form.

/** As much of JSON Schema as the form reads, and what `options.ts` adds to it. */
export interface Schema {
  readonly title?: string | undefined;
  readonly description?: string | undefined;
  readonly $ref?: string;
  readonly type?: string;
  readonly enum?: readonly (string | number)[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly minProperties?: number;
  readonly maxProperties?: number;
  readonly items?: Schema;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly anyOf?: readonly Schema[];

  /** What a menu calls this alternative. */
  readonly label?: string;
  /** What a menu calls each value of `enum`. */
  readonly labels?: readonly string[] | undefined;
  /** It is in the form only once it has been added. */
  readonly isRemovable?: boolean;
  /** It belongs to another moment, so it is not offered, but is still shown where a rule has it. */
  readonly isOutOfPlace?: boolean;
}

export type Fields = Readonly<Record<string, unknown>>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** An empty number box. To the library `""` means "as in the base", which would hide the gap. */
export const NO_NUMBER = '…';

export const isFaceMap = (schema: Schema): boolean => schema.properties?.[6] !== undefined;

/** The keys that tell one object apart from the other alternatives. */
export function ownKeys(schema: Schema, all: readonly Schema[]): string[] {
  const isShared = (key: string) =>
    all.some((other) => other !== schema && other.properties?.[key]);
  return Object.keys(schema.properties ?? {}).filter((key) => !isShared(key));
}

/** Those fields of a value that this alternative has too. */
export const sharedFields = (value: unknown, { properties = {} }: Schema): Fields =>
  Object.fromEntries(
    Object.entries(isFields(value) ? value : {}).filter(([key]) => key in properties),
  );

/** Which alternative a value is. Any text that is not a word on offer is a number being typed. */
export function alternativeFor(value: unknown, all: readonly Schema[]): Schema {
  const type =
    value === null
      ? 'null'
      : Array.isArray(value)
        ? 'array'
        : isFields(value)
          ? 'object'
          : 'integer';
  const isNamed = (schema: Schema) =>
    isFields(value) ? ownKeys(schema, all).some((key) => key in value) : schema.enum?.[0] === value;
  return all.find(isNamed) ?? all.find((schema) => schema.type === type) ?? all[0]!;
}

/** What a newly chosen alternative or a new item starts as. A number is left for the user to type. */
export function blankOf(schema: Schema): unknown {
  if (schema.anyOf) return blankOf(schema.anyOf.find(({ isOutOfPlace }) => !isOutOfPlace)!);
  if (schema.items)
    return Array.from({ length: schema.minItems ?? 0 }, () => blankOf(schema.items!));
  if (schema.properties) {
    const needed = Object.entries(schema.properties).filter(
      ([, field], index) => !field.isRemovable || index < (schema.minProperties ?? 0),
    );
    return Object.fromEntries(needed.map(([key, field]) => [key, blankOf(field)]));
  }
  if (schema.type === 'null') return null;
  if (schema.type === 'boolean') return schema.isRemovable ?? false;
  return choicesOf(schema)?.[0] ?? (schema.type === 'string' ? '' : NO_NUMBER);
}

/** The values to offer in a menu: an `enum`, or a short range of numbers. */
export function choicesOf({ enum: words, minimum, maximum }: Schema): Schema['enum'] {
  if (words || minimum === undefined || maximum === undefined) return words;
  const length = maximum - minimum + 1;
  return length <= 10 ? Array.from({ length }, (_, index) => minimum + index) : undefined;
}
