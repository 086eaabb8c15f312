// A form says what may stand at one place in a rules input. Checking, coercion and the JSON Schema
// all read the same forms. Valibot checks the values. Objects and lists are forms of our own,
// because they merge with a base, and valibot's objects accept arrays and pass over `__proto__`.
import * as v from 'valibot';
import { MAX_NAME_LENGTH } from '../base/limits.js';
import { isRecord, show, wholeFrom } from '../base/values.js';
import type { RulesIssueDetails } from './issues.js';

interface Described {
  /** Completes "… must be". */
  readonly expected: string;
  readonly details?: RulesIssueDetails;
}

export interface ValueForm extends Described {
  readonly kind: 'number' | 'string' | 'boolean' | 'null';
  readonly schema: v.GenericSchema;
}

export interface ListForm extends Described {
  readonly kind: 'array';
  readonly item: Forms;
  readonly details: { readonly min: number; readonly max: number };
  /** The most that the items may add up to. */
  readonly maxSum: number | undefined;
}

export interface ObjectForm extends Described {
  readonly kind: 'object';
  readonly fields: Fields;
  /** Whether fields that are left out come from the base. If not, all must be given. */
  readonly merges: boolean;
}

export type Form = ValueForm | ListForm | ObjectForm;

/** The alternatives for one place. */
export type Forms = readonly Form[];

export type Fields<Key extends PropertyKey = string> = Readonly<Record<Key, Forms>>;

export const whole = (min: number, max: number): ValueForm => ({
  kind: 'number',
  schema: v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max)),
  expected: wholeFrom(min, max),
  details: { min, max },
});

export const choice = (...choices: string[] | number[]): ValueForm => ({
  kind: typeof choices[0] === 'string' ? 'string' : 'number',
  schema: v.picklist(choices),
  expected: `one of ${choices.map(show).join(', ')}`,
  details: { choices: Object.freeze(choices) },
});

export const text: ValueForm = {
  kind: 'string',
  schema: v.pipe(v.string(), v.maxCodePoints(MAX_NAME_LENGTH)),
  expected: `text of at most ${MAX_NAME_LENGTH} characters`,
  details: { max: MAX_NAME_LENGTH },
};

export const flag: ValueForm = { kind: 'boolean', schema: v.boolean(), expected: 'true or false' };

export const off: ValueForm = { kind: 'null', schema: v.null(), expected: 'null' };

export const list = (item: Forms, min: number, max: number, maxSum?: number): ListForm => ({
  kind: 'array',
  item,
  maxSum,
  expected: `a list of ${min} to ${max}${maxSum ? ` that adds up to at most ${maxSum}` : ''}`,
  details: { min, max },
});

export const complete = (fields: Fields): ObjectForm => ({
  kind: 'object',
  fields,
  merges: false,
  expected: `{ ${Object.keys(fields).join(', ')} }`,
});

export const merging = (fields: Fields): ObjectForm => ({
  kind: 'object',
  fields,
  merges: true,
  expected: 'a plain object',
});

/** The alternative that a value aims at, so that its errors are about that one alone. */
export function formFor(forms: Forms, value: unknown): Form | undefined {
  // Unlike `typeof`, the tag tells null, lists, maps and promises from objects.
  const kind = Object.prototype.toString.call(value).slice(8, -1).toLowerCase();
  const knownKeys = (form: Form): number =>
    form.kind === 'object' && isRecord(value)
      ? Object.keys(form.fields).filter((key) => value[key] !== undefined).length
      : 0;
  return forms.filter((form) => form.kind === kind).sort((a, b) => knownKeys(b) - knownKeys(a))[0];
}
