import type { Face } from '../../dice/faces.js';
import type { PigRules } from '../../rules/types.js';
import { judgePig } from '../../scoring/judge.js';
import type { ChartRow } from '../types.js';
import { counted, figure, listed, present, sentences, spelt, speltDice } from '../words.js';
import { endingSteps } from './ending.js';
import { safeFaces, withBadFace } from './faces.js';

export const timesOver = (multiplier: number): string =>
  multiplier === 2 ? 'twice' : `${spelt(multiplier)} times`;

function twoBadFacesStep({ badFace, doubleBadFace }: PigRules): string | null {
  if (doubleBadFace === 'bust') return null;
  return doubleBadFace === 'wipe'
    ? `Two ${badFace}s are a wipe: you lose your turn total and your whole banked score, and your turn is over.`
    : `Two ${badFace}s do not end your turn: they add ${counted(doubleBadFace, 'point')} to your turn total.`;
}

function twoDiceSteps(rules: PigRules): string[] {
  const { badFace, doubleBadFace, doublesMultiplier, mustRollAfterDouble } = rules;
  return present([
    sentences(
      `If neither die shows a ${badFace}, add their sum to your turn total.`,
      doublesMultiplier > 1 && `A double adds ${timesOver(doublesMultiplier)} its sum.`,
    ),
    `If ${doubleBadFace === 'bust' ? 'one or both dice show' : 'just one die shows'} a ${badFace}, you bust: you lose your turn total and your turn is over. Your banked score stays as it is.`,
    twoBadFacesStep(rules),
    mustRollAfterDouble &&
      'After a double that adds points you must roll again, even if banking would win.',
  ]);
}

const oneDieSteps = ({ badFace }: PigRules): string[] => [
  `If you roll ${listed(safeFaces(badFace), 'or')}, add it to your turn total.`,
  `If you roll a ${badFace}, you bust: you lose your turn total and your turn is over. Your banked score stays as it is.`,
];

export const pigSteps = (rules: PigRules): string[] => [
  `Take turns. On your turn, roll ${speltDice(rules.dice)} as often as you dare.`,
  ...(rules.dice === 1 ? oneDieSteps(rules) : twoDiceSteps(rules)),
  'Instead of rolling you may hold, or bank: add your turn total to your score, and your turn is over.',
  ...endingSteps(rules),
];

const CHART_WORDS = {
  points: { bust: 'Bust', wipe: 'Score back to 0', sum: 'The sum', amount: figure },
  counters: {
    bust: 'Lose your row',
    wipe: 'Lose row and cup',
    sum: 'Count the dots',
    amount: (count: number) => `Take ${figure(count)}`,
  },
};

export function pigChart(rules: PigRules): ChartRow[] {
  const { badFace, doublesMultiplier } = rules;
  const words = CHART_WORDS[rules.tally];
  const row = (label: string, dice: Face[], line: 'sum' | 'double'): ChartRow => {
    const verdict = judgePig(dice, rules);
    return typeof verdict === 'number'
      ? { line, label, dice, points: verdict, worth: words.amount(verdict) }
      : { line: verdict, label, dice, points: 0, worth: words[verdict] };
  };
  const safe = safeFaces(badFace);
  if (rules.dice === 1)
    return [...safe, badFace].map((face) => row(`Roll a ${face}`, [face], 'sum'));

  const mixed = [safe[1]!, safe[3]!];
  const doubleOf = (face: Face): ChartRow => row(`Two ${face}s`, [face, face], 'double');
  const plainDouble = { ...doubleOf(safe[2]!), label: 'Any other double', worth: words.sum };
  return [
    row(`One ${badFace}`, withBadFace(mixed, badFace), 'sum'),
    doubleOf(badFace),
    ...(doublesMultiplier > 1 ? safe.map(doubleOf) : [plainDouble]),
    { ...row('Any other roll', mixed, 'sum'), worth: words.sum },
  ];
}

export function pigHouseRules(rules: PigRules): string[] {
  const { dice, badFace, doubleBadFace, doublesMultiplier, mustRollAfterDouble } = rules;
  const ofTwoDice = [
    doubleBadFace === 'bust' && `Two ${badFace}s only end the turn`,
    typeof doubleBadFace === 'number' && `Two ${badFace}s add ${figure(doubleBadFace)}`,
    doublesMultiplier > 1 && `Doubles count ${timesOver(doublesMultiplier)}`,
    mustRollAfterDouble && 'Roll again after a double',
  ];
  return present([badFace !== 1 && `The bad face is ${badFace}`, ...(dice === 2 ? ofTwoDice : [])]);
}
