// Draws valid house rules that are likely to act. It has its own tables of what each moment knows
// and does, written from the manual, so that it also checks the library's.
import { createRandom } from './random.js';

const NAMES = ['Ours', '__proto__', '<b>Ours</b> | 🎲', 'constructor', 'Two 6s'];

const ROLL = ['diceRolled', 'sum', 'alike', 'has'];
const TURN = ['hotDice', 'pickedUp'];
const ALWAYS = ['turnPoints', 'overPreviousTurn', 'score', 'opened', 'round', 'lead', 'lastTurn'];

export const MOMENTS = {
  roll: {
    facts: [...ROLL, ...TURN, ...ALWAYS, 'busts', 'line', 'rollNumber', 'scoreIfBanked'],
    deciding: ['bust', 'wipe', 'win', 'lose', 'reroll', 'safe'],
    others: [],
  },
  scored: {
    facts: [
      ...ROLL,
      ...TURN,
      ...ALWAYS,
      'line',
      'points',
      'diceLeft',
      'rollNumber',
      'scoreIfBanked',
    ],
    deciding: ['bust', 'wipe', 'win', 'lose', 'bank'],
    others: ['mustRoll', 'addToTurn', 'multiplyTurn', 'setTurn'],
  },
  bank: {
    facts: [...TURN, ...ALWAYS, 'diceLeft', 'rollNumber', 'scoreIfBanked'],
    deciding: ['refuse'],
    others: [],
  },
  pickUp: { facts: [...ALWAYS, 'diceLeft', 'scoreIfBanked'], deciding: ['refuse'], others: [] },
  turnEnd: {
    facts: [...ROLL, ...TURN, ...ALWAYS, 'outcome', 'scoreBefore', 'rival'],
    deciding: ['win', 'lose'],
    others: ['addToScore', 'setScore', 'loseLastBank'],
  },
};

/** The moments, facts and effects that each game lacks. */
const LACKS = {
  pig: ['pickUp', 'line', 'diceLeft', ...TURN],
  hog: ['pickUp', 'line', 'diceLeft', ...TURN, 'mustRoll'],
  tenThousand: ['safe'],
};

const COUNTS = ['diceRolled', 'alike', 'diceLeft', 'rollNumber', 'hotDice', 'round'];
const TURN_POINTS = ['points', 'turnPoints', 'overPreviousTurn'];
const SCORES = ['score', 'scoreBefore', 'scoreIfBanked', 'lead'];
const NUMBERS = ['sum', ...COUNTS, ...TURN_POINTS, ...SCORES];
const FLAGS = ['busts', 'pickedUp', 'opened', 'lastTurn'];
const ENDS_A_GAME = ['win', 'lose'];
const CHANGES_A_SCORE = ['addToScore', 'setScore', 'loseLastBank'];

class Draft {
  constructor(rules, random, { step = 50, hugeAmounts = true }) {
    Object.assign(this, random, { rules, hugeAmounts });
    const lacks = LACKS[rules.game];
    const inGame = (names) => names.filter((name) => !lacks.includes(name));
    this.step = rules.game === 'tenThousand' ? step : 1;
    this.dice = rules.dice ?? Math.min(rules.maxDice, 6);
    this.on = this.pick(
      inGame([
        'roll',
        'scored',
        'turnEnd',
        'scored',
        'turnEnd',
        'bank',
        ...(rules.pickUp ? ['pickUp', 'pickUp'] : []),
      ]),
    );
    const { facts, deciding, others } = MOMENTS[this.on];
    this.facts = inGame(facts);
    this.deciding = inGame(deciding).filter((name) => name !== 'bank' || rules.game !== 'hog');
    this.others = inGame(others);
  }

  some(count, draw) {
    return [...new Set(Array.from({ length: count }, draw))];
  }

  oneOrList(choices) {
    return this.oneIn(2) ? this.pick(choices) : this.some(3, () => this.pick(choices));
  }

  /** A value that this number fact often has. */
  usual(fact) {
    const { below, dice, step, rules } = this;
    if (fact === 'sum') return dice + below(5 * dice);
    if (fact === 'diceRolled' || fact === 'alike') return 1 + below(dice);
    if (fact === 'diceLeft') return this.oneIn(3) ? 0 : below(dice);
    if (fact === 'hotDice') return below(2);
    if (COUNTS.includes(fact)) return 1 + below(3);
    if (fact === 'lead' || fact === 'overPreviousTurn') return step * (below(17) - 8);
    return step * below(SCORES.includes(fact) ? Math.ceil((rules.target ?? 40 * step) / step) : 13);
  }

  numberTest(fact) {
    const usual = () => this.usual(fact);
    const [min, max] = [usual(), usual()].sort((a, b) => a - b);
    const multipleOf =
      (2 + this.below(2)) * (fact === 'sum' || COUNTS.includes(fact) ? 1 : this.step);
    return this.pick([
      usual(),
      this.some(3, usual),
      { min },
      { max },
      { min, max },
      { multipleOf },
      { min, multipleOf },
    ]);
  }

  test(fact) {
    const { scoring } = this.rules;
    if (NUMBERS.includes(fact)) return this.numberTest(fact);
    if (FLAGS.includes(fact)) return this.oneIn(2);
    if (fact === 'outcome')
      return this.oneOrList(['bank', 'bank', 'bust', 'bust', 'overshoot', 'skip']);
    if (fact === 'rival') return this.oneOrList(['level', 'passed', 'wasLevel']);
    if (fact === 'has')
      return Array.from(
        { length: this.dice > 1 && this.oneIn(3) ? 2 : 1 },
        () => 1 + this.below(6),
      );
    const chart = Object.keys(scoring).filter(
      (key) => scoring[key] && key !== 'custom' && key !== 'splitSets',
    );
    const own = scoring.custom.flatMap(({ name }) => [name, 'custom']);
    const added = this.rules.addToSets ? ['addToSet', 'addToSet'] : [];
    return this.oneOrList(['singles', 'singles', 'threeOfAKind', ...chart, ...own, ...added]);
  }

  condition(facts) {
    return Object.fromEntries(facts.map((fact) => [fact, this.test(fact)]));
  }

  amount(effect) {
    const { below, oneIn, pick, step } = this;
    const fact = () => pick(this.facts.filter((name) => NUMBERS.includes(name)));
    if (this.hugeAmounts && oneIn(12))
      return [fact(), pick([fact(), 1_000_000]), pick([1_000_000, -1_000_000])];
    if (effect === 'multiplyTurn') return oneIn(4) ? [fact()] : pick([0, 2, 2, 3]);
    if (oneIn(3)) return oneIn(2) ? [fact()] : [fact(), pick([-1, 2, step])];
    return step * (effect.startsWith('add') ? pick([-1, 1]) * (1 + below(8)) : below(12));
  }

  effects() {
    const { below, pick } = this;
    const other = () => {
      const name = pick(this.others);
      return name === 'mustRoll' || name === 'loseLastBank' ? name : { [name]: this.amount(name) };
    };
    const list = this.others.length === 0 ? [] : this.some(pick([0, 1, 1, 1, 1, 2, 3]), other);
    if (list.length > 0 && below(6) > 0) return list;
    // A game that is won or lost at once tries few rules, so those effects are drawn twice.
    const first = pick(this.deciding);
    return [...list, ENDS_A_GAME.includes(first) ? pick(this.deciding) : first];
  }
}

/**
 * The house rule of this seed, for these complete rules. `index` keeps names apart.
 * @param options.step in 10,000, points are multiples of this
 * @param options.hugeAmounts `false` leaves out the amounts that drive a score to its bounds
 * @param options.favouredFacts facts that most tests are of, at the moments that know one
 */
export function drawHouseRule(rules, seed, index, options = {}) {
  const random = createRandom(seed);
  const { oneIn, pick, below } = random;
  const draft = new Draft(rules, random, options);
  const { on, facts } = draft;
  const effects = draft.effects();
  const rule = { name: NAMES[index] ?? `Rule ${index}`, on };

  const decides = draft.deciding.includes(effects.at(-1));
  const favoured = facts.filter((fact) => options.favouredFacts?.includes(fact));
  const tested = draft.some(pick(decides ? [1, 1, 2] : [0, 1, 1, 2]), () =>
    pick(favoured.length > 0 && !oneIn(4) ? favoured : facts),
  );
  if (on === 'turnEnd' && oneIn(3)) tested.push('rival');
  if (tested.length > 0) rule.when = draft.condition(tested);
  if (oneIn(4)) {
    rule.unless = draft.condition(
      draft.some(1 + below(2), () => pick(facts.filter((fact) => fact !== 'rival'))),
    );
  }
  if (on !== 'bank' && on !== 'pickUp' && oneIn(3)) {
    rule.times = oneIn(3) ? { min: 2 + below(2) } : 1 + below(3);
    if (oneIn(2)) rule.inARow = oneIn(3);
  }
  rule.do = effects.length === 1 && !oneIn(4) ? effects[0] : effects;
  const changesAScore = effects.some((effect) =>
    CHANGES_A_SCORE.some((name) => effect === name || effect[name] !== undefined),
  );
  if (tested.includes('rival') && changesAScore && !oneIn(4)) rule.to = 'rival';
  return rule;
}
