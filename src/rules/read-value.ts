import * as v from 'valibot';
import { isRecord, mustBe, show, sum, type UnknownRecord } from '../base/values.js';
import { formFor, type Forms, type ListForm, type ObjectForm } from './option-schema.js';
import { issue, placeName, type Path, type RulesIssue } from './issues.js';
import { ANY_GAME_OPTIONS } from './options.js';
import { nearest } from '../base/suggest.js';

const expectation = (forms: Forms): string => forms.map((form) => form.expected).join(', or ');

const detailsOf = (forms: Forms): RulesIssue['details'] =>
  forms.reduce((all, form) => ({ ...all, ...form.details }), {});

function withSuggestion(
  error: RulesIssue,
  typed: unknown,
  known = error.details.choices,
): RulesIssue {
  const suggestion = known && typeof typed === 'string' && nearest(typed, known);
  if (!suggestion || suggestion === typed) return error;
  const message = `${error.message} Did you mean "${suggestion}"?`;
  return issue(error.code, error.path, message, { ...error.details, suggestion });
}

export function wrongValue(forms: Forms, value: unknown, path: Path): RulesIssue {
  const code = formFor(forms, value) ? 'invalid_value' : 'invalid_type';
  const message = mustBe(placeName(path), expectation(forms), value);
  return withSuggestion(issue(code, path, message, detailsOf(forms)), value);
}

function unknownKey(key: string, choices: string[], path: Path): RulesIssue {
  if (choices.includes('game') && Object.hasOwn(ANY_GAME_OPTIONS, key)) {
    const message = `${show(key)} is an option of another game.`;
    return issue('unknown_key', path, message, { choices });
  }
  const error = issue('unknown_key', path, `Unknown option ${show(key)}.`, { choices });
  const helpful = withSuggestion(
    error,
    key,
    choices.includes('game') ? [...choices, 'extends'] : choices,
  );
  return helpful === error
    ? { ...error, message: `${error.message} Allowed here: ${choices.join(', ')}.` }
    : helpful;
}

export function readObject(
  { fields, merges }: ObjectForm,
  input: UnknownRecord,
  path: Path,
  errors: RulesIssue[],
  base: unknown,
): UnknownRecord {
  const known = Object.keys(fields);
  const result: Record<string, unknown> = merges && isRecord(base) ? { ...base } : {};
  // Going by the form's keys gives equal rules the same key order, however they were written.
  for (const key of known) {
    const value = input[key];
    const place = [...path, key];
    if (value !== undefined) {
      result[key] = readValue(fields[key]!, value, place, errors, result[key]);
    } else if (!merges) {
      const message = `${placeName(place)} is missing; it must be ${expectation(fields[key]!)}.`;
      errors.push(issue('missing_key', place, message, detailsOf(fields[key]!)));
    }
  }
  for (const key of Object.keys(input)) {
    if (!known.includes(key) && input[key] !== undefined) {
      errors.push(unknownKey(key, known, [...path, key]));
    }
  }
  return result;
}

function readList(
  { item, details, maxSum }: ListForm,
  input: readonly unknown[],
  path: Path,
  errors: RulesIssue[],
): unknown[] | undefined {
  if (input.length < details.min || input.length > details.max) return undefined;
  const items = Array.from(input, (value, index) =>
    readValue(item, value, [...path, index], errors),
  );
  return maxSum && sum(items as number[]) > maxSum ? undefined : items;
}

/** A checked copy of the value, merged with its base. What is wrong is reported and left undefined. */
export function readValue(
  forms: Forms,
  value: unknown,
  path: Path,
  errors: RulesIssue[],
  base?: unknown,
): unknown {
  const form = formFor(forms, value);
  let result: unknown;
  if (form?.kind === 'object')
    result = readObject(form, value as UnknownRecord, path, errors, base);
  else if (form?.kind === 'array') result = readList(form, value as unknown[], path, errors);
  // JSON has no -0, and rules must survive it unchanged.
  else if (form && v.is(form.schema, value)) result = value === 0 ? 0 : value;
  if (result === undefined) errors.push(wrongValue(forms, value, path));
  return result;
}
