import { isRecord } from '../base/values.js';

/** What is wrong with some rules. Later releases may add codes. */
export type RulesErrorCode =
  | 'unknown_key'
  | 'invalid_type'
  | 'invalid_value'
  | 'missing_key'
  | 'conflict'
  | 'unwinnable'
  | 'syntax'
  | 'too_large';

/** What is allowed in some rules but probably not meant. Later releases may add codes. */
export type RulesWarningCode = 'no_effect' | 'never_pays';

/** The facts of an issue's message as data, for translation. */
export interface RulesIssueDetails {
  /** The nearest known key or value, after a typo. */
  readonly suggestion?: string;
  /** The least that is allowed. */
  readonly min?: number;
  /** The most that is allowed. */
  readonly max?: number;
  /** The keys or values that are allowed. */
  readonly choices?: readonly (string | number)[];
  /** Where a text could not be read, from 1. */
  readonly line?: number;
  /** Where in that line, from 1. */
  readonly column?: number;
}

/** An error or a warning about one place in a rules input. */
export interface RulesIssue<Code extends string = RulesErrorCode> {
  /** The kind of issue, for programs. */
  readonly code: Code;
  /** The keys and indexes that lead to the place; empty for the input as a whole. */
  readonly path: readonly (string | number)[];
  /** What was found and what is allowed, in English. */
  readonly message: string;
  /** The message's facts as data. */
  readonly details: RulesIssueDetails;
}

/** An issue that leaves the rules valid. */
export type RulesWarning = RulesIssue<RulesWarningCode>;

export type Path = RulesIssue['path'];

export function issue<Code extends RulesErrorCode | RulesWarningCode>(
  code: Code,
  path: Path,
  message: string,
  details: RulesIssueDetails = {},
): RulesIssue<Code> {
  return { code, path, message, details };
}

/** What a message calls the place. */
export const placeName = (path: Path): string => path.join('.') || 'The rules';

// A registered symbol is the same in the ESM and CommonJS builds, whose classes differ.
const BRAND = Symbol.for('bank-or-bust.RulesError');

/** Thrown for bad rules, with every error at once. */
export class RulesError extends Error {
  /** Always `'RulesError'`. */
  override readonly name = 'RulesError';

  /** Makes an error from the `errors` of {@link validateRules} or {@link parseRules}. */
  constructor(
    /** All that is wrong with the rules. */
    readonly errors: readonly RulesIssue[],
  ) {
    super(errors.map((error) => error.message).join('\n'));
    Object.defineProperty(this, BRAND, { value: true });
  }
}

/** Whether this is a {@link RulesError}. Unlike `instanceof`, it works across ESM and CommonJS. */
export function isRulesError(error: unknown): error is RulesError {
  return isRecord(error) && BRAND in error;
}
