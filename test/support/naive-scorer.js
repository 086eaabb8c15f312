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
  return [
    ...names.filter(Boolean).map((line) => ({ line, dice, points: pointsOf(scoring[line]) })),
    ...custom.map(({ name, points }) => ({ line: 'custom', dice, points, name })),
  ].filter(({ points }) => points > 0);
}

function createChart({ dice: fullSet, scoring }) {
  const valueOf = remembered((block) =>
    Math.max(0, ...linesOf(block, scoring).map((l) => l.points)),
  );

  function breaksUpASet(block, dice) {
    if (scoring.splitSets || !isAlike(block)) return false;
    const set = dice.filter((die) => die === block[0]);
    return set.length >= 3 && block.length < set.length && valueOf(set) > 0;
  }

  const keep = remembered((dice) => {
    if (scoring.noScore && dice.length === fullSet && !selectionsOf(dice).some(valueOf)) {
      return { dice, points: scoring.noScore, lineCount: 1 };
    }
    const splits = partitionsOf(dice)
      .filter((blocks) => blocks.every((block) => valueOf(block) && !breaksUpASet(block, dice)))
      .map((blocks) => ({ dice, points: total(blocks.map(valueOf)), lineCount: blocks.length }));
    return splits.sort((a, b) => b.points - a.points || a.lineCount - b.lineCount)[0] ?? null;
  });

  const keeps = remembered((roll) => {
    const usesAll = ({ dice }) => Number(dice.length === roll.length);
    return selectionsOf(roll)
      .map(keep)
      .filter(Boolean)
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

/** `keep(dice)` is `{ dice, points, lineCount }` or `null`; `keeps(roll)` lists them, best first. */
export function naiveChart(rules) {
  if (!charts.has(rules)) charts.set(rules, createChart(rules));
  return charts.get(rules);
}

/** `{ points, bust, effect, scoringDice }` of a roll in any game. */
export function naiveScore(dice, rules, isFirstRoll = true) {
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
    const [best] = naiveChart(rules).keeps(dice);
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
  if (badDice > 0) return bust();
  const isDouble = rules.game === 'pig' && dice[0] === dice[1];
  return safe(total(dice) * (isDouble ? rules.doublesMultiplier : 1), sorted(dice));
}
