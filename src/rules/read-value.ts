import { mustBe, show, type UnknownRecord } from '../base/values.js';
import { formFor, type Forms, type ObjectForm } from './option-schema.js';
import { issue, placeName, type Path, type RulesIssue, type RulesIssueDetails } from './issues.js';
import { ANY_GAME_OPTIONS } from './options.js';
import { nearest } from '../base/suggest.js';

function suggesting(
  error: RulesIssue,
  typed: unknown,
  known: readonly (string | number)[] = [],
): RulesIssue | undefined {
  const suggestion = typeof typed === 'string' && nearest(typed, known);
  if (!suggestion || suggestion === typed) return;
  return issue(error.code, error.path, `${error.message} Did you mean "${suggestion}"?`, {
    ...error.details,
    suggestion,
  });
}

export function wrongValue(forms: Forms, value: unknown, path: Path): RulesIssue {
  const expected = forms.map((form) => form.expected).join(', or ');
  const details = forms.reduce<RulesIssueDetails>((all, form) => ({ ...all, ...form.details }), {});
  if (value === undefined && path.length > 0)
    return issue(
      'missing_key',
      path,
      `${placeName(path)} is missing; it must be ${expected}.`,
      details,
    );
  const code = formFor(forms, value) ? 'invalid_value' : 'invalid_type';
  const error = issue(code, path, mustBe(placeName(path), expected, value), details);
  return suggesting(error, value, details.choices) ?? error;
}

function unknownKey(key: string, choices: string[], path: Path): RulesIssue {
  const error = (message: string): RulesIssue => issue('unknown_key', path, message, { choices });
  const isTop = choices.includes('game');
  if (isTop && Object.hasOwn(ANY_GAME_OPTIONS, key))
    return error(`${show(key)} is an option of another game.`);
  return (
    suggesting(
      error(`Unknown option ${show(key)}.`),
      key,
      isTop ? [...choices, 'extends'] : choices,
    ) ?? error(`Unknown option ${show(key)}. Allowed here: ${choices.join(', ')}.`)
  );
}

export function readObject(
  { fields, merges }: ObjectForm,
  input: UnknownRecord,
  path: Path,
  errors: RulesIssue[],
  base: unknown,
): UnknownRecord {
  const known = Object.keys(fields);
  const result: Record<string, unknown> = merges ? { ...(base as UnknownRecord) } : {};
  // Going by the form's keys gives equal rules the same key order, however they were written.
  for (const key of known) {
    const value = input[key];
    if (value !== undefined || !merges)
      result[key] = readValue(fields[key]!, value, [...path, key], errors, result[key]);
  }
  for (const key of Object.keys(input)) {
    if (!known.includes(key) && input[key] !== undefined) {
      errors.push(unknownKey(key, known, [...path, key]));
    }
  }
  return result;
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
  if (form?.kind === 'object') return readObject(form, value as UnknownRecord, path, errors, base);
  if (!form?.accepts(value)) return void errors.push(wrongValue(forms, value, path));
  if (form.kind === 'array') {
    return Array.from(value as unknown[], (item, index) =>
      readValue(form.item, item, [...path, index], errors),
    );
  }
  // JSON has no -0, and rules must survive it unchanged.
  return value === 0 ? 0 : value;
}
