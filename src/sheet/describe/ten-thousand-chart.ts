import { sum } from '../../base/values.js';
import { chartOf } from '../../chart/cache.js';
import { handsOf, SET_SIZES, setPoints, SHAPES, type Shape } from '../../chart/lines.js';
import type { ChartLineName } from '../../chart/types.js';
import { FACES, type Face } from '../../dice/faces.js';
import { alike, diceOf, handsUpTo, type Hand } from '../../dice/hand.js';
import type { TenThousandRules } from '../../rules/types.js';
import { judgeTenThousand } from '../../scoring/judge.js';
import type { ChartRow } from '../types.js';
import { capitalised, figure, listed, spelt, unlessBlank } from '../words.js';

const SHAPE_LABELS: Record<keyof typeof SHAPES, string> = {
  lowStraight: 'Low straight',
  highStraight: 'High straight',
  straight: 'Straight',
  fullHouse: 'Full house',
  threePairs: 'Three pairs',
  fourAndPair: 'Four and a pair',
  twoTriplets: 'Two triplets',
};

/** Dice can be kept unless they are too many, or every roll that holds them ends the turn. */
export const canBeKept = (hand: Hand, rules: TenThousandRules): boolean =>
  diceOf(hand).length <= rules.dice && judgeTenThousand(hand, rules, false) === 'keep';

/** Options that take more dice than the game has do nothing. */
export const instantWinOf = ({ instantWin, dice }: TenThousandRules) =>
  instantWin && instantWin.ofAKind <= dice ? instantWin : null;

export const fourTwosOf = ({ fourTwos, dice }: TenThousandRules) =>
  fourTwos !== 'score' && dice >= 4 ? fourTwos : null;

type Way = readonly [hand: Hand, points: number];

/**
 * The clearest way to roll a line: one that no other split beats, with the fewest dice that also
 * score alone, and then with middling faces, which look least like a special case.
 */
function exampleOf(ways: readonly Way[], rules: TenThousandRules): Way | undefined {
  const { keepOf } = chartOf(rules);
  const beaten = ([hand, points]: Way): number => Number(keepOf(hand)!.points > points);
  const singles = ([hand]: Way): number =>
    sum(diceOf(hand).map((face) => rules.scoring.singles[face]));
  const extremes = ([hand]: Way): number => sum(diceOf(hand).map((face) => Math.abs(face - 4)));
  return ways
    .filter(([hand, points]) => points > 0 && canBeKept(hand, rules))
    .sort(
      (a, b) => beaten(a) - beaten(b) || singles(a) - singles(b) || extremes(a) - extremes(b),
    )[0];
}

function rowOf(
  rules: TenThousandRules,
  line: ChartLineName,
  label: string,
  ways: readonly Way[],
  worth?: string,
): ChartRow[] {
  const example = exampleOf(ways, rules);
  if (!example) return [];
  const [hand, points] = example;
  return [{ line, label, dice: diceOf(hand), points, worth: worth ?? figure(points) }];
}

function setRows(rules: TenThousandRules, line: keyof typeof SET_SIZES): ChartRow[] {
  const value = rules.scoring[line];
  const size = SET_SIZES[line];
  const count = capitalised(spelt(size));
  const wayOf = (face: Face): Way => [alike(face, size), setPoints(value, face, rules.scoring)];
  const ways = FACES.map(wayOf);
  if (typeof value === 'object' && value !== null && 'timesTriple' in value) {
    return rowOf(rules, line, `${count} of a kind`, ways, `${value.timesTriple} × triple`);
  }
  if (ways.every(([, points]) => points === ways[0]![1])) {
    return rowOf(rules, line, size === 1 ? 'Any die' : `${count} of a kind`, ways);
  }
  return FACES.flatMap((face) =>
    rowOf(rules, line, size === 1 ? `Each ${face}` : `${count} ${face}s`, [wayOf(face)]),
  );
}

const waysOf = (shape: Shape, points: number | null): Way[] =>
  handsOf(shape).map((hand) => [hand, points ?? 0]);

function shapeRows(rules: TenThousandRules): ChartRow[] {
  return (Object.keys(SHAPE_LABELS) as (keyof typeof SHAPES)[]).flatMap((line) =>
    rowOf(rules, line, SHAPE_LABELS[line], waysOf(SHAPES[line], rules.scoring[line])),
  );
}

/** An example alone would not tell "any two pairs" from "these four dice", so groups are named. */
function customRows(rules: TenThousandRules): ChartRow[] {
  return rules.scoring.custom.flatMap((own) => {
    const name = unlessBlank(own.name, 'House line');
    const label = 'groups' in own ? `${name} (any ${groupsInWords(own.groups)})` : name;
    return rowOf(rules, 'custom', label, waysOf(own, own.points));
  });
}

const GROUP_NAMES = ['', 'single', 'pair', 'triple'];

/** `[2, 2, 1]` is "two pairs and a single". */
function groupsInWords(groups: readonly number[]): string {
  const sizes = [...new Set(groups)].sort((a, b) => b - a);
  const parts = sizes.map((size, place) => {
    const count = groups.filter((other) => other === size).length;
    const name = GROUP_NAMES[size];
    if (!name) return `${spelt(size)} alike`;
    if (count > 1) return `${spelt(count)} ${size === 1 ? 'different faces' : `${name}s`}`;
    return place === 0 ? name : `a ${name}`;
  });
  return listed(parts, 'and');
}

function noScoreRows(rules: TenThousandRules): ChartRow[] {
  const { noScore } = rules.scoring;
  if (noScore === null) return [];
  const { keepOf } = chartOf(rules);
  const ways = handsUpTo(rules.dice)
    .filter((hand) => keepOf(hand)?.lines[0]?.line === 'noScore')
    .map((hand): Way => [hand, noScore]);
  const label = rules.dice === 1 ? 'Any other face' : `No score in all ${spelt(rules.dice)}`;
  return rowOf(rules, 'noScore', label, ways);
}

function turnEndingRows(rules: TenThousandRules): ChartRow[] {
  const rows: ChartRow[] = [];
  const instantWin = instantWinOf(rules);
  if (instantWin) {
    const { ofAKind, when } = instantWin;
    const label = `${capitalised(spelt(ofAKind))} of a kind${when === 'firstRoll' ? ', first roll' : ''}`;
    rows.push({ line: 'win', label, dice: diceOf(alike(6, ofAKind)), points: 0, worth: 'Wins' });
  }
  const fourTwos = fourTwosOf(rules);
  if (fourTwos) {
    const worth = capitalised(fourTwos);
    rows.push({ line: fourTwos, label: 'Four or more 2s', dice: [2, 2, 2, 2], points: 0, worth });
  }
  return rows;
}

export const tenThousandChart = (rules: TenThousandRules): ChartRow[] => [
  ...(Object.keys(SET_SIZES) as (keyof typeof SET_SIZES)[]).flatMap((line) => setRows(rules, line)),
  ...shapeRows(rules),
  ...customRows(rules),
  ...noScoreRows(rules),
  ...turnEndingRows(rules),
];
