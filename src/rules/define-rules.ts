import { deepFreeze } from '../base/values.js';
import type { HogInput, PigInput, RulesInput, TenThousandInput } from './input-types.js';
import { RulesError, type RulesIssue } from './issues.js';
import { isPresetName, presets } from './presets.js';
import { resolve } from './resolve.js';
import type { HogRules, PigRules, Rules, TenThousandRules } from './types.js';

// Checked and frozen, so they never need checking again.
const defined = new WeakSet<object>(Object.values(presets));

export function seal(rules: Rules): Rules {
  defined.add(deepFreeze(rules));
  return rules;
}

/**
 * Turns a preset's name, or a base with overrides, into complete and frozen rules. Its result is the
 * fast way to pass rules to any other function.
 *
 * @example
 * ```js
 * import { defineRules } from 'bank-or-bust';
 *
 * const rules = defineRules({ extends: 'tenThousand', openingScore: 500, scoring: { straight: 1500 } });
 * rules.scoring.straight; // => 1500
 * rules.scoring.threePairs; // => 1500
 * ```
 * @throws {@link RulesError} with all that is wrong.
 */
export function defineRules(input: PigInput): PigRules;
/** Complete rules for Hog. */
export function defineRules(input: HogInput): HogRules;
/** Complete rules for 10,000. */
export function defineRules(input: TenThousandInput): TenThousandRules;
/** Complete rules for whichever game the input names. */
export function defineRules(input: RulesInput): Rules;
export function defineRules(input: RulesInput): Rules {
  if (isPresetName(input)) return presets[input];
  if (defined.has(input)) return input as Rules;
  const errors: RulesIssue[] = [];
  const rules = resolve(input, errors);
  if (!rules || errors.length > 0) throw new RulesError(errors);
  return seal(rules);
}
