// A turn as chances and choices, with the faces left out. The odds, the solvers and the bots all
// read this, and it asks the same judges as the reducers.
import { cached } from '../base/cache.js';
import { chartOf } from '../chart/cache.js';
import type { Keep } from '../chart/types.js';
import { FACES } from '../dice/faces.js';
import { countOf, diceOf, handsUpTo, type Hand } from '../dice/hand.js';
import type { HogRules, PigRules, Rules, TenThousandRules } from '../rules/types.js';
import {
  fullSet,
  isDouble,
  judgeHog,
  judgePig,
  judgeTenThousand,
  type Bust,
} from '../rulings/judge.js';

/** One way to go on from a roll. Pig and Hog offer one for each safe roll, 10,000 one for each keep. */
export interface Choice {
  readonly points: number;
  /** What the next roll takes; 0 in Hog, where a throw banks itself. */
  readonly diceLeft: number;
  /** Whether the rules say that the next roll must be made. */
  readonly forced: boolean;
}

/** All the rolls that offer the same choices. */
export interface RollGroup {
  readonly chance: number;
  /** Each once, the most points first. */
  readonly choices: readonly Choice[];
}

/** What a roll of some number of dice can do. The three chances and those of the groups add up to 1. */
export interface RollModel {
  readonly count: number;
  /** The chance of a bust that is not a wipe. */
  readonly bust: number;
  readonly wipe: number;
  readonly win: number;
  readonly groups: readonly RollGroup[];
}

export interface TurnModel {
  /** The dice that a turn opens with; in Hog, the most. */
  readonly fullSet: number;
  /** The greatest common divisor of all that a roll can add. */
  readonly unit: number;
  /** A roll of each number of dice that the game uses, the fewest first. */
  readonly rolls: readonly RollModel[];
  /** A turn's first roll of the full set, which an instant win may set apart from later ones. */
  readonly firstRoll: RollModel;
}

type Verdict = Bust | 'win' | readonly Choice[];

export const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

const factorial = (n: number): number => (n <= 1 ? 1 : n * factorial(n - 1));

/** Each different roll of `count` dice, with the number of orders in which it can land. */
export function handsOfSize(count: number): { hand: Hand; ways: number }[] {
  return handsUpTo(count)
    .filter((hand) => diceOf(hand).length === count)
    .map((hand) => ({
      hand,
      ways: FACES.reduce((ways, face) => ways / factorial(countOf(hand, face)), factorial(count)),
    }));
}

function groupRolls(count: number, judge: (roll: Hand) => Verdict): RollModel {
  const outcomes = 6 ** count;
  const ends = { bust: 0, wipe: 0, win: 0 };
  const groups = new Map<string, { ways: number; choices: readonly Choice[] }>();
  for (const { hand, ways } of handsOfSize(count)) {
    const verdict = judge(hand);
    if (typeof verdict === 'string') {
      ends[verdict] += ways;
    } else {
      const key = JSON.stringify(verdict);
      groups.set(key, { ways: ways + (groups.get(key)?.ways ?? 0), choices: verdict });
    }
  }
  return {
    count,
    bust: ends.bust / outcomes,
    wipe: ends.wipe / outcomes,
    win: ends.win / outcomes,
    groups: [...groups.values()].map(({ ways, choices }) => ({ chance: ways / outcomes, choices })),
  };
}

function pigRoll(rules: PigRules): RollModel {
  return groupRolls(rules.dice, (roll) => {
    const dice = diceOf(roll);
    const points = judgePig(dice, rules);
    if (typeof points !== 'number') return points;
    return [{ points, diceLeft: rules.dice, forced: rules.mustRollAfterDouble && isDouble(dice) }];
  });
}

/** A hundred dice have too many hands to list, so each throw is the one before and one more die. */
function hogThrows(rules: HogRules): RollModel[] {
  const safeFaces = FACES.filter((face) => judgeHog([face], rules) !== 'bust');
  let chanceOfSum = [1];
  return Array.from({ length: rules.maxDice }, (_, index) => {
    const count = index + 1;
    const next = new Array<number>(6 * count + 1).fill(0);
    chanceOfSum.forEach((chance, total) => {
      for (const face of safeFaces) next[total + face]! += chance / 6;
    });
    chanceOfSum = next;
    const groups = next.flatMap((chance, points) =>
      chance > 0 ? { chance, choices: [{ points, diceLeft: 0, forced: false }] } : [],
    );
    return { count, bust: 1 - (safeFaces.length / 6) ** count, wipe: 0, win: 0, groups };
  });
}

/** Where a keep from a roll of `count` dice leads. */
export function choiceOfKeep(
  { dice, points }: Pick<Keep, 'dice' | 'points'>,
  count: number,
  rules: TenThousandRules,
): Choice {
  const hotDice = dice.length === count;
  const diceLeft = hotDice ? rules.dice : count - dice.length;
  return { points, diceLeft, forced: hotDice && rules.mustRollHotDice };
}

function chartRoll(rules: TenThousandRules, count: number, isFirstRoll: boolean): RollModel {
  const { keepsIn } = chartOf(rules);
  return groupRolls(count, (roll) => {
    const verdict = judgeTenThousand(roll, rules, isFirstRoll);
    if (verdict !== 'keep') return verdict;
    return keepsIn(roll)
      .map((keep) => choiceOfKeep(keep, count, rules))
      .sort((a, b) => b.points - a.points || b.diceLeft - a.diceLeft)
      .filter(({ points, diceLeft }, index, all) => {
        const before = all[index - 1];
        return before?.points !== points || before.diceLeft !== diceLeft;
      });
  });
}

function listRolls(rules: Rules): RollModel[] {
  if (rules.game === 'pig') return [pigRoll(rules)];
  if (rules.game === 'hog') return hogThrows(rules);
  return Array.from({ length: rules.dice }, (_, index) => chartRoll(rules, index + 1, false));
}

export const choicesIn = (rolls: readonly RollModel[]): Choice[] =>
  rolls.flatMap(({ groups }) => groups.flatMap(({ choices }) => choices));

function buildModel(rules: Rules): TurnModel {
  const rolls = listRolls(rules);
  const firstRoll =
    rules.game === 'tenThousand' && rules.instantWin
      ? chartRoll(rules, rules.dice, true)
      : rolls.at(-1)!;
  const unit = choicesIn(rolls).reduce((divisor, { points }) => gcd(divisor, points), 0) || 1;
  return { fullSet: fullSet(rules), unit, rolls, firstRoll };
}

const MAX_MODELS = 16;

export const turnModelOf = /* @__PURE__ */ cached(buildModel, MAX_MODELS);

/** The roll of `count` dice, which must be a number that the game uses. */
export const rollOf = ({ rolls }: TurnModel, count: number): RollModel =>
  rolls[count - rolls[0]!.count]!;

/** Whether a player who chooses well can roll on for ever without any risk. */
export function neverBusts({ rolls, fullSet }: TurnModel): boolean {
  let safe = rolls.filter(({ bust, wipe }) => bust + wipe === 0);
  const staysSafe = ({ choices }: RollGroup): boolean =>
    choices.some(({ diceLeft }) => safe.some(({ count }) => count === diceLeft));
  for (let pass = 0; pass < rolls.length; pass++) {
    safe = safe.filter(({ groups }) => groups.every(staysSafe));
  }
  return safe.some(({ count }) => count === fullSet);
}
