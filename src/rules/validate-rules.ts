import { isRecord } from '../base/values.js';
import { coerceInput, pathAsTyped } from './coerce.js';
import { seal } from './define-rules.js';
import { issue, type RulesIssue, type RulesWarning } from './issues.js';
import { resolve } from './resolve.js';
import type { Rules } from './types.js';
import { findWarnings } from './warnings.js';

/** Rules that passed the check. */
export interface ValidRules {
  /** They may be played. */
  readonly ok: true;
  /** The complete rules, as {@link defineRules} gives them. */
  readonly rules: Rules;
  /** What is allowed but probably not meant. */
  readonly warnings: readonly RulesWarning[];
}

/** Rules that failed the check. */
export interface InvalidRules {
  /** They may not be played. */
  readonly ok: false;
  /** Every wrong key and value. */
  readonly errors: readonly RulesIssue[];
  /** Warnings judge the rules as a whole, so they come once the errors are mended. */
  readonly warnings: readonly RulesWarning[];
}

/** The result of checking rules; `ok` tells the two apart. */
export type RulesResult = ValidRules | InvalidRules;

/** How to check rules. */
export interface ValidateOptions {
  /** Also takes what people type: any letter case, `opening_score`, `"10,000"`, `"yes"`, `"none"`. */
  readonly coerce?: boolean | undefined;
}

export const rejected = (errors: readonly RulesIssue[]): InvalidRules => ({
  ok: false,
  errors,
  warnings: [],
});

/** Adds errors that an earlier reading found. Each replaces what the check said of the same value. */
export function withErrors(result: RulesResult, earlier: readonly RulesIssue[]): RulesResult {
  if (earlier.length === 0) return result;
  const placeOf = (error: RulesIssue): string => JSON.stringify(error.path);
  const explained = new Set(earlier.filter(({ code }) => code === 'invalid_value').map(placeOf));
  const others = result.ok ? [] : result.errors.filter((error) => !explained.has(placeOf(error)));
  return rejected([...earlier, ...others]);
}

function checkStrictly(input: unknown): RulesResult {
  const errors: RulesIssue[] = [];
  const rules = resolve(input, errors);
  if (!rules || errors.length > 0) return rejected(errors);
  const base = isRecord(input) ? resolve(input.extends ?? rules.game, [])! : rules;
  return { ok: true, rules: seal(rules), warnings: findWarnings(rules, base) };
}

function checkLoosely(input: unknown): RulesResult {
  const ambiguities: RulesIssue[] = [];
  const result = checkStrictly(coerceInput(input, ambiguities));
  const asTyped = <Code extends string>(found: RulesIssue<Code>): RulesIssue<Code> => ({
    ...found,
    path: pathAsTyped(input, found.path),
  });
  return withErrors(
    result.ok
      ? { ...result, warnings: result.warnings.map(asTyped) }
      : rejected(result.errors.map(asTyped)),
    ambiguities,
  );
}

/**
 * Checks a table's house rules, and reports every wrong key and value at once. It never throws.
 *
 * @example
 * ```js
 * import { validateRules } from 'bank-or-bust';
 *
 * const result = validateRules({ extends: 'pig', targt: 50 });
 * result.errors[0].message; // => 'Unknown option "targt". Did you mean "target"?'
 * validateRules({ extends: 'Big Pig', target: '150' }, { coerce: true }).ok; // => true
 * ```
 */
export function validateRules(input: unknown, options?: ValidateOptions): RulesResult {
  try {
    return options?.coerce ? checkLoosely(input) : checkStrictly(input);
  } catch {
    // Only the caller's own code can throw here: a getter, or a revoked proxy.
    return rejected([
      issue('invalid_type', [], 'The rules must be plain data; reading them threw.'),
    ]);
  }
}
