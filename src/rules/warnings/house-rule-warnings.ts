// House rules that can never act. Each check errs towards silence.
import { isList, isRecord } from '../../base/values.js';
import { effectsOf, factsOf, testOf } from '../../house-rules/compile.js';
import { EFFECTS, type EffectEntry } from '../../house-rules/effects.js';
import { FACTS, type FactName } from '../../house-rules/facts.js';
import type { HouseRule, NumberRange, TurnEndHouseRule } from '../../house-rules/types.js';
import { exactTarget } from '../../rulings/exact-target.js';
import { isSame } from '../difference.js';
import type { DetailsOf } from '../issue-details.js';
import { placeOfRule } from '../locate.js';
import type { Rules } from '../types.js';
import { canMeet, isRollFact, PossibleRolls, type Tests } from './possible-rolls.js';
import { noEffect, type Warning } from './warning.js';

type Cause = DetailsOf<'no_effect'>;

const listOf = (value: unknown): readonly unknown[] => (isList(value) ? value : [value]);

const testsOf = (tests: Tests | undefined) => Object.entries(tests ?? {}) as [FactName, unknown][];

/** Whether every value that passes one test of a fact passes the other. */
function testImplies(name: FactName, narrow: unknown, wide: unknown): boolean {
  const passes = testOf(FACTS[name], wide) as (value: unknown) => boolean;
  const { type } = FACTS[name];
  if (type === 'dice') return passes(narrow);
  if (type === 'line' || type === 'choice') return listOf(narrow).every((word) => passes([word]));
  if (!isRecord(narrow)) return listOf(narrow).every(passes);
  if (!isRecord(wide)) return false;
  const { min = -Infinity, max = Infinity, multipleOf = 1 } = narrow as NumberRange;
  const bounds = wide as NumberRange;
  return (
    min >= (bounds.min ?? min) &&
    max <= (bounds.max ?? max) &&
    multipleOf % (bounds.multipleOf ?? 1) === 0
  );
}

/** Whether the `wide` tests are met whenever this rule's `when` is. */
function implies(
  { on, when = {} }: HouseRule,
  wide: Tests | undefined,
  rolls: PossibleRolls,
): boolean {
  const narrow: Tests = when;
  const open = testsOf(wide).filter(
    ([name, test]) => narrow[name] === undefined || !testImplies(name, narrow[name], test),
  );
  if (open.length === 0) return true;
  // At the end of a turn, only a rule that looks at the roll is sure to have one.
  const hasRoll = on !== 'turnEnd' || testsOf(narrow).some(([name]) => isRollFact(name));
  return hasRoll && open.every(([name]) => isRollFact(name)) && rolls.implies(on, narrow, wide!);
}

/** The option without which a rule, or one of its fields, does nothing. */
function missingOption(rule: HouseRule, rules: Rules): string | undefined {
  const { pickedUp, outcome }: Tests = rule.when ?? {};
  const needsPickUp = rule.on === 'pickUp' || pickedUp === true;
  if (needsPickUp && rules.game === 'tenThousand' && !rules.pickUp) return 'pickUp';
  const needsOvershoot = listOf(outcome).every((word) => word === 'overshoot');
  return needsOvershoot && exactTarget(rules) === Infinity ? 'overshoot' : undefined;
}

/** The least and the most of the number facts that have bounds at this table. */
function boundsOf(name: FactName, rules: Rules): [number, number] {
  if (name === 'diceLeft' && rules.game === 'tenThousand') return [0, rules.dice - 1];
  if (name === 'round') return [1, (rules.ties !== 'playOff' && rules.rounds) || Infinity];
  if (name === 'turnPoints' || name === 'points' || name === 'hotDice') return [0, Infinity];
  return [name === 'rollNumber' ? 0 : -Infinity, Infinity];
}

function neverHolds(rule: HouseRule, rules: Rules, rolls: PossibleRolls): Cause | undefined {
  const text = missingOption(rule, rules);
  if (text) return { reason: 'needs_option', text };
  if (!rolls.canMeet(rule.on, rule.when ?? {})) return { reason: 'no_roll' };
  const isOutOfBounds = testsOf(rule.when).some(
    ([name, test]) => FACTS[name].type === 'number' && !canMeet(test, ...boundsOf(name, rules)),
  );
  const isAlwaysExcepted = rule.unless && implies(rule, rule.unless, rolls);
  return isOutOfBounds || isAlwaysExcepted ? { reason: 'never_holds' } : undefined;
}

const effectEntries = (rule: HouseRule): EffectEntry[] =>
  effectsOf(rule).map(([name]) => EFFECTS[name]);

/** An earlier rule that decides whenever this one would hold. */
function preEmpted(
  rule: HouseRule,
  earlier: readonly HouseRule[],
  rolls: PossibleRolls,
): Cause | undefined {
  const sameMoment = earlier.filter(({ on }) => on === rule.on);
  const first = sameMoment.find((other, index) => {
    const { times = 1, unless } = other as TurnEndHouseRule;
    const effects = effectEntries(other);
    if (effects.at(-1)!.type !== 'decision' || !(times === 1 || isSame(times, { min: 1 })))
      return false;
    if (unless && !isSame(unless, rule.unless)) return false;
    // A fact in an amount may be unknown, and then the earlier rule is not tried.
    if (factsOf({ ...other, when: {}, unless: {} }).length > 0) return false;
    // A rule between the two may change the scores that they test.
    const mayChange = sameMoment
      .slice(index + 1)
      .some((between) => effectEntries(between).at(-1)!.type !== 'decision');
    return (!mayChange || factsOf(other).every(isRollFact)) && implies(rule, other.when, rolls);
  });
  return first && { reason: 'pre_empted', other: first.name };
}

/** Of the rules that the outermost overrides bring. */
export function houseRuleWarnings(rules: Rules, input: unknown): Warning[] {
  const { houseRules } = rules;
  if (!houseRules) return [];
  const rolls = new PossibleRolls(rules);
  return houseRules.flatMap((rule, index) => {
    const path = placeOfRule(input, rule);
    if (path[0] === 'extends') return [];
    const cause =
      neverHolds(rule, rules, rolls) ?? preEmpted(rule, houseRules.slice(0, index), rolls);
    if (cause) return noEffect(path, cause);
    const { times, inARow } = rule as TurnEndHouseRule;
    const isIdle = inARow !== undefined && times === undefined;
    return isIdle ? noEffect([...path, 'inARow'], { reason: 'needs_option', text: 'times' }) : [];
  });
}
