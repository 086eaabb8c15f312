// Turns a table's list of house rules into closures, once per list.
import { cached } from '../base/cache.js';
import { isList } from '../base/values.js';
import { timesIn } from '../dice/faces.js';
import { EFFECTS, type Decision, type EffectEntry, type EffectName } from './effects.js';
import { FACTS, type Fact, type FactName } from './facts.js';
import type { Scene } from './scene.js';
import type { Amount, HouseRule, Moment, NumberTest, TurnEndHouseRule } from './types.js';

/** How a rule with `times` counts. */
export interface Counter {
  /** Its place among the counts of the turn, or at `turnEnd` of the column. */
  readonly slot: number;
  readonly times: number;
  /** Whether it also acts on every later time. */
  readonly goesOn: boolean;
  readonly inARow: boolean;
}

export interface Change {
  readonly effect: EffectEntry;
  readonly amount: (scene: Scene) => number;
}

export interface CompiledRule {
  readonly name: string;
  readonly on: Moment;
  /** `undefined` if the rule names a fact that is not known, and so is not tried. */
  readonly holds: (scene: Scene) => boolean | undefined;
  readonly counter: Counter | undefined;
  readonly changes: readonly Change[];
  readonly decision: Decision | undefined;
  /** With `to: 'rival'`, how a rival must stand for the changes to fall on it. */
  readonly rivals: readonly string[] | undefined;
}

export interface CompiledRules {
  readonly at: Readonly<Record<Moment, readonly CompiledRule[]>>;
  /** Every fact and effect that a rule names. A game remembers nothing for the others. */
  readonly uses: ReadonlySet<FactName | EffectName>;
  /** How many counts a turn has, and how many a column. */
  readonly slots: { readonly turn: number; readonly column: number };
}

const listOf = <Item>(value: Item | readonly Item[]): readonly Item[] =>
  isList(value) ? value : [value];

function numberTest(test: NumberTest): (value: number) => boolean {
  if (typeof test === 'number' || isList(test)) return (value) => listOf(test).includes(value);
  const { min = -Infinity, max = Infinity, multipleOf = 1 } = test;
  return (value) => value >= min && value <= max && value % multipleOf === 0;
}

/** Whether a fact's value passes a test as the table wrote it. */
export function testOf({ type }: Fact, test: unknown): (value: never) => boolean {
  const wanted = listOf(test);
  switch (type) {
    case 'number':
      return numberTest(test as NumberTest);
    case 'boolean':
      return (value) => value === test;
    case 'dice': {
      const dice = test as readonly number[];
      return (roll) => dice.every((face) => timesIn(roll, face) >= timesIn(dice, face));
    }
    default:
      return (words: readonly string[]) => words.some((word) => wanted.includes(word));
  }
}

function allOf(facts: object): (scene: Scene) => boolean {
  const tests = Object.entries(facts).map(([name, test]) => {
    const fact: Fact = FACTS[name as FactName];
    return { read: fact.read, passes: testOf(fact, test) };
  });
  return (scene) => tests.every(({ read, passes }) => passes(read(scene) as never));
}

/** A rule's effects in order, each with the factors of its amount: none for a word. */
export const effectsOf = (rule: HouseRule): [EffectName, readonly (number | FactName)[]][] =>
  listOf<string | object>(rule.do).map((effect) => {
    if (typeof effect === 'string') return [effect as EffectName, []];
    const [name, amount] = Object.entries(effect)[0] as [EffectName, Amount];
    return [name, listOf(amount)];
  });

/** The facts that a rule names, in a test or an amount. */
export const factsOf = (rule: HouseRule): FactName[] => [
  ...(Object.keys({ ...rule.when, ...rule.unless }) as FactName[]),
  ...effectsOf(rule).flatMap(([, factors]) => factors.filter((one) => typeof one === 'string')),
];

const product = (factors: readonly (number | FactName)[]) => (scene: Scene) =>
  factors.reduce<number>(
    (all, one) => all * (typeof one === 'number' ? one : (FACTS[one].read(scene) as number)),
    1,
  );

function compileRule(rule: HouseRule, nextSlot: () => number): CompiledRule {
  const { name, when = {}, unless, times, inARow = true, to } = rule as TurnEndHouseRule;
  const readers = factsOf(rule).map((fact) => FACTS[fact].read);
  const applies = allOf(when);
  const isExcepted = unless && allOf(unless);
  const effects = effectsOf(rule);
  const goesOn = typeof times === 'object';
  return {
    name,
    on: rule.on,
    holds: (scene) =>
      readers.some((read) => read(scene) === undefined)
        ? undefined
        : applies(scene) && !isExcepted?.(scene),
    counter: times
      ? { slot: nextSlot(), times: goesOn ? times.min : times, goesOn, inARow }
      : undefined,
    changes: effects.map(([effect, factors]) => ({
      effect: EFFECTS[effect],
      amount: product(factors),
    })),
    decision: effects.find(([effect]) => EFFECTS[effect].type === 'decision')?.[0] as Decision,
    rivals: to && listOf(when.rival!),
  };
}

function compile(rules: readonly HouseRule[]): CompiledRules {
  const at: Record<Moment, CompiledRule[]> = {
    roll: [],
    scored: [],
    bank: [],
    pickUp: [],
    turnEnd: [],
  };
  const slots = { turn: 0, column: 0 };
  for (const rule of rules) {
    at[rule.on].push(compileRule(rule, () => slots[rule.on === 'turnEnd' ? 'column' : 'turn']++));
  }
  const named = rules.flatMap((rule) => [...factsOf(rule), ...effectsOf(rule).map(([one]) => one)]);
  return { at, slots, uses: new Set(named) };
}

const MAX_LISTS = 64;

export const compiled = /* @__PURE__ */ cached(compile, MAX_LISTS);
