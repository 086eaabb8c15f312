import { MAX_RULES_BYTES } from '../base/limits.js';
import { isRecord, show, type UnknownRecord } from '../base/values.js';
import { defineRules } from '../rules/define-rules.js';
import type { RulesInput } from '../rules/input-types.js';
import { isRulesError, type Path } from '../rules/issues.js';
import type { Rules } from '../rules/types.js';
import { damaged, tooLarge, type Kind } from './stored.js';

/**
 * The keys that stored rules of format 1 always have. Never add to it: an option that comes later is
 * missing from older files, and takes its value from the preset named by `game`, where it is off.
 */
// prettier-ignore
const FORMAT_1_KEYS = [
  'game', 'name', 'target', 'ending', 'rounds', 'ties',
  'dice', 'badFace', 'doubleBadFace', 'doublesMultiplier', 'mustRollAfterDouble', 'tally',
  'maxDice', 'bustScore',
  'scoring', 'openingScore', 'minimumBank', 'mustRollHotDice', 'overshoot', 'fourTwos',
  'instantWin', 'pickUp', 'scorelessPenalty', 'allowNegative',
  'singles', 'threeOfAKind', 'fourOfAKind', 'fiveOfAKind', 'sixOfAKind', 'straight', 'threePairs',
  'lowStraight', 'highStraight', 'twoTriplets', 'fourAndPair', 'fullHouse', 'noScore', 'custom',
  'splitSets', '1', '2', '3', '4', '5', '6',
];

/** The first value that a preset had to fill in, which would quietly make it another game. */
function findMissing(stored: unknown, complete: unknown): Path | undefined {
  if (stored === undefined) return [];
  if (!isRecord(complete)) return undefined;
  for (const key of Object.keys(complete)) {
    const rest =
      FORMAT_1_KEYS.includes(key) && findMissing((stored as UnknownRecord)[key], complete[key]);
    if (rest) return [key, ...rest];
  }
  return undefined;
}

function define(kind: Kind, stored: unknown): Rules {
  try {
    return defineRules(stored as RulesInput);
  } catch (thrown) {
    if (!isRulesError(thrown)) throw thrown;
    const { message, path } = thrown.errors[0]!;
    throw damaged(kind, `its rules are wrong. ${message}`, {
      path: ['rules', ...path],
      errors: thrown.errors,
    });
  }
}

/** Stored rules are complete. A record written by hand may name its base instead. */
export function readStoredRules(kind: Kind, stored: unknown): Rules {
  const namesBase = isRecord(stored) ? stored.extends !== undefined : typeof stored === 'string';
  if (namesBase ? kind !== 'record' : !isRecord(stored)) {
    const fault = `rules must be complete rules; found ${show(stored)}.`;
    throw damaged(kind, fault, { path: ['rules'] });
  }
  // Every wrong key gets a message of its own, and a save has room for millions.
  if (JSON.stringify(stored).length > MAX_RULES_BYTES) {
    throw tooLarge(kind, MAX_RULES_BYTES, 'characters (1 MB) of rules');
  }
  const rules = define(kind, stored);
  const missing = !namesBase && findMissing(stored, rules);
  if (!missing) return rules;
  const path = ['rules', ...missing];
  throw damaged(kind, `${path.join('.')} is missing.`, { path });
}
