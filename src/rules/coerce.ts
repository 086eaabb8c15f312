import { MAX_EXTENDS_DEPTH } from '../base/limits.js';
import { isList, isRecord, show, type UnknownRecord } from '../base/values.js';
import { formFor, merging, type Fields, type Form, type Forms } from './option-schema.js';
import { issue, placeName, type Path, type RulesIssue } from './issues.js';
import { ANY_GAME_OPTIONS, INPUT_FORMS } from './options.js';
import { isPresetName, presets } from './presets.js';
import { simplify } from '../base/suggest.js';

/** Digits, or digits in threes between commas, spaces, apostrophes or underscores. */
const WHOLE_NUMBER = /^[+-]?(?:\d+|[1-9]\d{0,2}([,\s'’_])\d{3}(?:\1\d{3})*)$/;
const DECIMAL_NUMBER = /^[+-]?\d+\.\d+$/;
const POINT_BEFORE_THREE_DIGITS = /^[+-]?\d+(?:\.\d{3})+$/;

/** Ten thousand to a German and ten to an American: the error, if this text is such a number. */
export function ambiguousNumber(text: string, path: Path): RulesIssue | undefined {
  if (!POINT_BEFORE_THREE_DIGITS.test(text)) return undefined;
  const suggestion = text.replaceAll('.', '');
  const message = `${placeName(path)} is ambiguous: the point in ${show(text)} may mark thousands or a fraction. For thousands, write ${show(suggestion).slice(1, -1)}.`;
  return issue('invalid_value', path, message, { suggestion });
}

function readNumber(text: string): number | undefined {
  if (WHOLE_NUMBER.test(text)) return Number(text.replace(/[^\d-]/g, ''));
  const isPlainDecimal = DECIMAL_NUMBER.test(text) && !POINT_BEFORE_THREE_DIGITS.test(text);
  return isPlainDecimal ? Number(text) : undefined;
}

/** A preset also goes by its title, which is how "10,000" names one. */
function readChoice(text: string, choices: readonly (string | number)[]): unknown {
  const bare = (word: string): string => simplify(word).replaceAll(',', '');
  const namesOf = (choice: string | number): string[] =>
    isPresetName(choice) ? [choice, presets[choice].name] : [String(choice)];
  return choices.find((choice) => namesOf(choice).some((name) => bare(name) === bare(text)));
}

/** What a text means in one form, or `undefined` if it means nothing there. */
function readText(form: Form, text: string): unknown {
  const word = text.trim().toLowerCase();
  switch (form.kind) {
    case 'number':
      return readNumber(word);
    case 'boolean':
      if (['true', 'yes', 'on'].includes(word)) return true;
      return ['false', 'no', 'off'].includes(word) ? false : undefined;
    case 'null':
      return ['null', 'none', 'off'].includes(word) ? null : undefined;
    case 'string':
      return form.details?.choices ? readChoice(word, form.details.choices) : text;
    default:
      return undefined;
  }
}

function coerceText(forms: Forms, text: string, path: Path, errors: RulesIssue[]): unknown {
  const meaning = forms.map((form) => readText(form, text)).find((value) => value !== undefined);
  if (meaning !== undefined) return meaning;
  const ambiguity =
    forms.some((form) => form.kind === 'number') && ambiguousNumber(text.trim(), path);
  if (ambiguity) errors.push(ambiguity);
  return text;
}

const isBlank = (value: unknown): boolean =>
  value === undefined || (typeof value === 'string' && value.trim() === '');

function coerceObject(
  fields: Fields,
  input: UnknownRecord,
  path: Path,
  errors: RulesIssue[],
): unknown {
  const known = new Map(Object.keys(fields).map((key) => [simplify(key), key]));
  const spellings = new Map<string, string>();
  const entries: [string, unknown][] = [];
  for (const [spelling, value] of Object.entries(input)) {
    const key = known.get(simplify(spelling));
    const earlier = key && spellings.get(key);
    if (isBlank(value)) continue;
    if (!key) {
      entries.push([spelling, value]);
    } else if (earlier) {
      const message = `${show(earlier)} and ${show(spelling)} are the same option. Remove one.`;
      errors.push(issue('conflict', [...path, spelling], message));
    } else {
      spellings.set(key, spelling);
      entries.push([key, coerceValue(fields[key]!, value, [...path, spelling], errors)]);
    }
  }
  // Unlike assignment, this keeps a key named `__proto__` as a key, to be reported as unknown.
  return Object.fromEntries(entries);
}

function coerceValue(forms: Forms, value: unknown, path: Path, errors: RulesIssue[]): unknown {
  if (typeof value === 'string') return coerceText(forms, value, path, errors);
  const aim = formFor(forms, value);
  if (aim?.kind === 'array' && isList(value) && value.length <= aim.details.max) {
    return value.map((item, index) => coerceValue(aim.item, item, [...path, index], errors));
  }
  if (aim?.kind !== 'object') return value;
  const fields = forms.flatMap((form) =>
    form.kind === 'object' ? Object.entries(form.fields) : [],
  );
  return coerceObject(Object.fromEntries(fields), value as UnknownRecord, path, errors);
}

function inputForms(depth: number): Forms {
  const parent = depth > 0 ? inputForms(depth - 1) : [];
  return [INPUT_FORMS[0]!, merging({ ...ANY_GAME_OPTIONS, extends: parent, $schema: [] })];
}

/** Rewrites what was typed into a form or a file as the strict check wants it, where that is certain. */
export const coerceInput = (input: unknown, errors: RulesIssue[]): unknown =>
  coerceValue(inputForms(MAX_EXTENDS_DEPTH), input, [], errors);

/** A path into the coerced input, with its keys spelt as they were typed. */
export function pathAsTyped(input: unknown, path: Path): Path {
  let value = input;
  return path.map((step) => {
    const parent = (isRecord(value) || isList(value) ? value : {}) as UnknownRecord;
    const isSet = (key: string | number): boolean =>
      Object.hasOwn(parent, key) && !isBlank(parent[key]);
    const isSpelling = (key: string): boolean =>
      simplify(key) === simplify(String(step)) && isSet(key);
    const typed = isSet(step) ? step : (Object.keys(parent).find(isSpelling) ?? step);
    value = parent[typed];
    return typed;
  });
}
