import { Faults } from '../faults.js';
import { checkRules, rejected, type CheckedRules } from '../validate-rules.js';
import { Unreadable } from './decode.js';
import { readDocument } from './document.js';

/**
 * Reads and checks a rules file as people save it: with a byte-order mark, in UTF-16, with any line
 * ends, comments and trailing commas. `coerce` is on. It never throws.
 *
 * @example
 * ```js
 * import { parseRules } from 'bank-or-bust';
 *
 * const result = parseRules('{ "extends": "Farkle", "opening_score": "1,000", }');
 * result.rules.openingScore; // => 1000
 * parseRules('{ "extends": "pig"').errors[0].code; // => 'syntax'
 * ```
 */
export function parseRules(text: string | Uint8Array): CheckedRules {
  try {
    const ambiguities = new Faults();
    return checkRules(readDocument(text, ambiguities), true, ambiguities);
  } catch (error) {
    if (error instanceof Unreadable) return rejected(error.faults);
    throw error;
  }
}
