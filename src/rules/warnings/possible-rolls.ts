// Which rolls can meet a house rule's tests of the roll.
import { isRecord } from '../../base/values.js';
import { chartOf } from '../../chart/cache.js';
import { FACES } from '../../dice/faces.js';
import { diceOf, handsUpTo, MAX_HAND_SIZE, type Hand } from '../../dice/hand.js';
import { testOf } from '../../house-rules/compile.js';
import { FACTS, type FactName } from '../../house-rules/facts.js';
import type { Scene } from '../../house-rules/scene.js';
import type { Moment, NumberRange } from '../../house-rules/types.js';
import { fullSet, judgeHog, judgePig, judgeTenThousand } from '../../rulings/judge.js';
import type { Rules } from '../types.js';
import { hasEffect } from '../unwinnable.js';

export type Tests = Readonly<Partial<Record<FactName, unknown>>>;

/** The facts that follow from the dice alone. */
const ROLL_FACTS: readonly FactName[] = ['diceRolled', 'sum', 'alike', 'has', 'busts', 'line'];

export const isRollFact = (name: FactName): boolean => ROLL_FACTS.includes(name);

/** Whether any whole number from `least` to `most` passes this test, if there is a test. */
export function canMeet(test: unknown, least: number, most: number): boolean {
  if (test === undefined) return true;
  if (!isRecord(test))
    return ([test].flat() as number[]).some((value) => value >= least && value <= most);
  const { min = -Infinity, max = Infinity, multipleOf = 1 } = test as NumberRange;
  return Math.ceil(Math.max(min, least) / multipleOf) * multipleOf <= Math.min(max, most);
}

/** One roll at one moment, with the value of each of its facts. A fact that depends on more is left out. */
type Roll = Readonly<Partial<Record<FactName, unknown>>>;

function verdictOn(hand: Hand, rules: Rules): unknown {
  if (rules.game === 'tenThousand') return judgeTenThousand(hand, rules, false);
  return rules.game === 'pig' ? judgePig(diceOf(hand), rules) : judgeHog(diceOf(hand), rules);
}

function rollAt(moment: Moment, hand: Hand, rules: Rules): Roll | undefined {
  const verdict = verdictOn(hand, rules);
  const busts = verdict === 'bust' || verdict === 'wipe';
  const read = (name: FactName, scene: Partial<Scene>): unknown => FACTS[name].read(scene as Scene);
  const roll = diceOf(hand);
  const facts = Object.fromEntries(ROLL_FACTS.map((name) => [name, read(name, { roll, busts })]));
  // Then the tray has a say in what scores.
  if (rules.game === 'tenThousand' && rules.addToSets) return { ...facts, busts: undefined };

  if (moment === 'scored' && busts && !hasEffect(rules, 'safe')) return;
  if (moment === 'turnEnd' && !busts && !hasEffect(rules, 'bust', 'wipe')) return;
  if (rules.game !== 'tenThousand') return facts;
  const keeps = verdict === 'keep' ? chartOf(rules).keepsIn(hand) : [];
  const lines = (moment === 'roll' ? keeps.slice(0, 1) : keeps).flatMap((keep) => keep.lines);
  return { ...facts, line: [...new Set(read('line', { lines }) as string[])] };
}

/** Too many to list, so each fact is held against its own bounds. */
function canMeetWithManyDice({ diceRolled, sum, alike, has = [] }: Tests, count: number): boolean {
  return (
    canMeet(diceRolled, count, count) &&
    canMeet(sum, count, FACES.length * count) &&
    canMeet(alike, Math.ceil(count / FACES.length), count) &&
    (has as unknown[]).length <= count
  );
}

export class PossibleRolls {
  private readonly byMoment = new Map<Moment, Roll[]>();
  private readonly byTests = new Map<Tests, Set<Roll>>();

  constructor(private readonly rules: Rules) {}

  /** Whether the tests of the roll among these can be met together. */
  canMeet(moment: Moment, tests: Tests): boolean {
    if (!ROLL_FACTS.some((name) => name in tests) || this.meeting(moment, tests).size > 0)
      return true;
    for (let count = MAX_HAND_SIZE + 1; count <= fullSet(this.rules); count++) {
      if (canMeetWithManyDice(tests, count)) return true;
    }
    return false;
  }

  /** Whether every roll that meets the `narrow` tests surely meets the `wide` ones. */
  implies(moment: Moment, narrow: Tests, wide: Tests): boolean {
    const { rules } = this;
    // Which keep is made is the player's choice, and an instant win or the tray may change the lines.
    const isUnsure =
      'line' in wide || ('busts' in wide && rules.game === 'tenThousand' && rules.addToSets);
    if (isUnsure || fullSet(rules) > MAX_HAND_SIZE) return false;
    const met = this.meeting(moment, wide);
    for (const roll of this.meeting(moment, narrow)) if (!met.has(roll)) return false;
    return true;
  }

  /** The rolls that may meet the tests, which belong to one rule and so to one moment. */
  private meeting(moment: Moment, tests: Tests): Set<Roll> {
    if (!this.byTests.has(tests)) {
      const checks = ROLL_FACTS.filter((name) => name in tests).map((name) => {
        const passes = testOf(FACTS[name], tests[name]);
        return (roll: Roll) => roll[name] === undefined || passes(roll[name] as never);
      });
      this.byTests.set(
        tests,
        new Set(this.all(moment).filter((roll) => checks.every((check) => check(roll)))),
      );
    }
    return this.byTests.get(tests)!;
  }

  private all(moment: Moment): Roll[] {
    const { rules } = this;
    if (!this.byMoment.has(moment)) {
      const hands = handsUpTo(Math.min(fullSet(rules), MAX_HAND_SIZE)).filter(
        (hand) => rules.game !== 'pig' || diceOf(hand).length === rules.dice,
      );
      this.byMoment.set(
        moment,
        hands.flatMap((hand) => rollAt(moment, hand, rules) ?? []),
      );
    }
    return this.byMoment.get(moment)!;
  }
}
