// A form says what may stand at one place in a rules input. Checking, coercion and the JSON Schema
// all read the same forms.
import { MAX_NAME_LENGTH } from '../base/limits.js';
import {
  isList,
  isName,
  isWhole,
  sum,
  type UnknownRecord,
  isWholeIn,
  show,
  wholeFrom,
} from '../base/values.js';
import type { RulesIssueDetails } from './issues.js';

interface Described {
  /** Completes "… must be". */
  readonly expected: string;
  readonly details?: RulesIssueDetails;
}

export interface ValueForm extends Described {
  readonly kind: 'number' | 'string' | 'boolean' | 'null';
  /** Whether a value of this kind is allowed. */
  readonly accepts: (value: unknown) => boolean;
}

export interface ListForm extends Described {
  readonly kind: 'array';
  readonly item: Forms;
  readonly details: { readonly min: number; readonly max: number };
  readonly accepts: (value: unknown) => boolean;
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
  accepts: (value) => isWholeIn(value, min, max),
  expected: wholeFrom(min, max),
  details: { min, max },
});

export const choice = (...choices: string[] | number[]): ValueForm => ({
  kind: typeof choices[0] as 'string' | 'number',
  accepts: (value) => (choices as unknown[]).includes(value),
  expected: `one of ${choices.map(show).join(', ')}`,
  details: { choices: Object.freeze(choices) },
});

export const text: ValueForm = {
  kind: 'string',
  accepts: isName,
  expected: `text of at most ${MAX_NAME_LENGTH} characters`,
  details: { max: MAX_NAME_LENGTH },
};

export const flag: ValueForm = {
  kind: 'boolean',
  accepts: (value) => typeof value === 'boolean',
  expected: 'true or false',
};

export const off: ValueForm = { kind: 'null', accepts: () => true, expected: 'null' };

export const list = (item: Forms, min: number, max: number, maxSum?: number): ListForm => ({
  kind: 'array',
  item,
  accepts: (value) =>
    isList(value) &&
    isWholeIn(value.length, min, max) &&
    !(maxSum && sum(value.filter(isWhole)) > maxSum),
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
    form.kind === 'object'
      ? Object.keys(form.fields).filter((key) => (value as UnknownRecord)[key] !== undefined).length
      : 0;
  return forms.filter((form) => form.kind === kind).sort((a, b) => knownKeys(b) - knownKeys(a))[0];
}
