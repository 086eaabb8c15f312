// A second scorer, which shares no code or method with the library's: it tries every partition of
// the dice, and asks of each block what line it is.

const FACES = [1, 2, 3, 4, 5, 6];
const SETS = {
  1: 'singles',
  3: 'threeOfAKind',
  4: 'fourOfAKind',
  5: 'fiveOfAKind',
  6: 'sixOfAKind',
};
const RUNS = { 123456: 'straight', 12345: 'lowStraight', 23456: 'highStraight' };
const GROUPS = { 222: 'threePairs', 33: 'twoTriplets', 24: 'fourAndPair', 23: 'fullHouse' };

export const sorted = (dice) => [...dice].sort((a, b) => a - b);
export const total = (numbers) => numbers.reduce((a, b) => a + b, 0);
export const countIn = (dice, face) => dice.filter((die) => die === face).length;
const digits = (numbers) => sorted(numbers).join('');
const isAlike = (dice) => dice.every((die) => die === dice[0]);

function remembered(work) {
  const known = new Map();
  return (dice) => {
    const key = dice.reduce((sum, die) => sum + (1 << (3 * die)), 0);
    if (!known.has(key)) known.set(key, work(sorted(dice)));
    return known.get(key);
  };
}

/** The dice less those of `part`, or `null` if they do not hold it. */
export function without(dice, part) {
  const rest = [...dice];
  for (const die of part) {
    if (!rest.includes(die)) return null;
    rest.splice(rest.indexOf(die), 1);
  }
  return rest;
}

/** Each distinct selection of one or more dice, ascending. */
export const selectionsOf = remembered((dice) => {
  const all = dice.reduce((parts, die) => parts.flatMap((part) => [part, [...part, die]]), [[]]);
  return [...new Map(all.slice(1).map((part) => [part.join(''), part])).values()];
});

const partitionsOf = remembered((dice) => {
  let all = [[]];
  for (const die of dice) {
    all = all.flatMap((blocks) => [
      [...blocks, [die]],
      ...blocks.map((block, index) => blocks.with(index, [...block, die])),
    ]);
  }
  return [...new Map(all.map((blocks) => [blocks.map(digits).sort().join(), blocks])).values()];
});

/** Every line, but `noScore`, that exactly these dice make. */
export function linesOf(dice, scoring) {
  const groups = digits(FACES.map((face) => countIn(dice, face)).filter(Boolean));
  const names = [isAlike(dice) && SETS[dice.length], RUNS[digits(dice)], GROUPS[groups]];
  const pointsOf = (value) =>
    value?.timesTriple
      ? value.timesTriple * scoring.threeOfAKind[dice[0]]
      : (value?.[dice[0]] ?? value);
  const custom = scoring.custom.filter((own) =>
    own.dice ? digits(own.dice) === digits(dice) : digits(own.groups) === groups,
  );
  const tripleOf = (own) => {
    const faces = own.plusTriple ? dice.filter((die) => countIn(dice, die) === own.groups[0]) : [];
    return Math.max(0, ...faces.map((face) => scoring.threeOfAKind[face]));
  };
  return [
    ...names.filter(Boolean).map((line) => ({ line, dice, points: pointsOf(scoring[line]) })),
    ...custom.map((own) => ({
      line: 'custom',
      dice,
      points: own.points + tripleOf(own),
      name: own.name,
    })),
  ].filter(({ points }) => points > 0);
}

/** What the fact `line` may call a line. */
export const namesOf = ({ line, name = line }) => [line, name];

/** The dice to which later ones add: of the face that a keep held three times, from that keep on. */
function openSetOf(kept, { addToSets, dice: fullSet }) {
  if (!addToSets || kept.flat().length === fullSet) return [];
  for (const [index, keep] of kept.entries()) {
    const face = keep.find((die) => countIn(keep, die) >= 3);
    if (face)
      return kept
        .slice(index)
        .flat()
        .filter((die) => die === face);
  }
  return [];
}

function createChart(rules, openSet) {
  const { dice: fullSet, scoring } = rules;
  const bestLinesOf = remembered((block) => {
    const lines = linesOf(block, scoring);
    return lines.filter(({ points }) => lines.every((other) => other.points <= points));
  });
  const valueOf = (block) => bestLinesOf(block)[0]?.points ?? 0;

  function addedValueOf(block) {
    if (block.some((die) => die !== openSet[0])) return 0;
    const worth = (dice) => naiveChart(rules).keep(dice)?.points ?? 0;
    return Math.max(0, worth([...openSet, ...block]) - worth(openSet));
  }

  function breaksUpASet(block, dice) {
    if (scoring.splitSets || !isAlike(block)) return false;
    const set = dice.filter((die) => die === block[0]);
    return set.length >= 3 && block.length < set.length && valueOf(set) > 0;
  }

  /** The blocks as lines, with the one at `added`, if any, adding to the open set. */
  function splitOf(dice, blocks, added) {
    const values = blocks.map((block, index) => (index === added ? addedValueOf : valueOf)(block));
    if (values.includes(0) || blocks.some((block) => breaksUpASet(block, dice))) return [];
    const names = blocks.map((block, index) =>
      index === added ? [['addToSet']] : bestLinesOf(block).map(namesOf),
    );
    return [{ dice, points: total(values), adds: added >= 0, lineCount: blocks.length, names }];
  }

  const keep = remembered((dice) => {
    if (scoring.noScore && dice.length === fullSet && !selectionsOf(dice).some(valueOf)) {
      return { dice, points: scoring.noScore, lineCount: 1, namings: [[['noScore']]] };
    }
    const order = (a, b) => b.points - a.points || a.adds - b.adds || a.lineCount - b.lineCount;
    const splits = partitionsOf(dice)
      .flatMap((blocks) =>
        [-1, ...(openSet.length > 0 ? blocks.keys() : [])].flatMap((added) =>
          splitOf(dice, blocks, added),
        ),
      )
      .sort(order);
    if (splits.length === 0) return null;
    const [{ points, lineCount }] = splits;
    const namings = splits
      .filter((split) => order(split, splits[0]) === 0)
      .map(({ names }) => names);
    return { dice, points, lineCount, namings };
  });

  const keeps = remembered((roll) => {
    const usesAll = ({ dice }) => Number(dice.length === roll.length);
    const scoring = selectionsOf(roll).map(keep).filter(Boolean);
    return scoring
      .filter(
        ({ dice }) => !rules.keepAll || scoring.every((other) => other.dice.length <= dice.length),
      )
      .sort(
        (a, b) =>
          b.points - a.points ||
          usesAll(b) - usesAll(a) ||
          a.dice.length - b.dice.length ||
          digits(a.dice) - digits(b.dice),
      );
  });

  return { keep, keeps };
}

const charts = new WeakMap();

/**
 * `keep(dice)` is `{ dice, points, lineCount, namings }` or `null`, and `keeps(roll)` lists the legal
 * ones, best first. `namings` has each best split, as the names that each of its lines may have.
 */
export function naiveChart(rules, kept = []) {
  const openSet = openSetOf(kept, rules);
  if (!charts.has(rules)) charts.set(rules, {});
  return (charts.get(rules)[openSet] ??= createChart(rules, openSet));
}

/** `{ points, bust, effect, scoringDice }` of a roll in any game. */
export function naiveScore(dice, rules, { isFirstRoll = true, kept } = {}) {
  const bust = (effect = null) => ({
    points: rules.bustScore ?? 0,
    bust: true,
    effect,
    scoringDice: [],
  });
  const safe = (points, scoringDice, effect = null) => ({
    points,
    bust: false,
    effect,
    scoringDice,
  });

  if (rules.game === 'tenThousand') {
    const { instantWin, fourTwos } = rules;
    const [best] = naiveChart(rules, kept).keeps(dice);
    const mayWin = instantWin?.when === 'anyRoll' || (instantWin && isFirstRoll);
    if (mayWin && dice.some((die) => countIn(dice, die) >= instantWin.ofAKind)) {
      return safe(best?.points ?? 0, best?.dice ?? [], 'win');
    }
    if (fourTwos !== 'score' && countIn(dice, 2) >= 4) {
      return bust(fourTwos === 'wipe' ? 'wipe' : null);
    }
    return best ? safe(best.points, best.dice) : bust();
  }

  const badDice = countIn(dice, rules.badFace);
  if (rules.game === 'pig' && badDice === 2) {
    if (rules.doubleBadFace === 'wipe') return bust('wipe');
    return rules.doubleBadFace === 'bust' ? bust() : safe(rules.doubleBadFace, dice);
  }
  const { bustOn = 'badFace' } = rules.dice === 2 ? rules : {};
  const busts = { badFace: badDice > 0, seven: total(dice) === 7, double: isAlike(dice) }[bustOn];
  return busts ? bust() : safe(sumOfSafeRoll(dice, rules), sorted(dice));
}

export const isDouble = (dice, rules) => rules.game === 'pig' && dice[0] === dice[1];

export const sumOfSafeRoll = (dice, rules) =>
  total(dice) * (isDouble(dice, rules) ? rules.doublesMultiplier : 1);
