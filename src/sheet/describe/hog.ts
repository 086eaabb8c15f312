import type { HogRules } from '../../rules/types.js';
import { judgeHog } from '../../scoring/judge.js';
import type { ChartRow } from '../types.js';
import { counted, figure, present, spelt } from '../words.js';
import { endingSteps } from './ending.js';
import { safeFaces, withBadFace } from './faces.js';

export function hogSteps(rules: HogRules): string[] {
  const { maxDice, badFace, bustScore } = rules;
  const consolation = bustScore > 0 ? counted(bustScore, 'point') : 'nothing';
  return [
    maxDice === 1
      ? 'Take turns. Throw one die, once: that is your whole turn.'
      : `Take turns. Choose how many dice to throw, up to ${spelt(maxDice)}. Throw them all at once: that is your whole turn.`,
    `If no die shows a ${badFace}, add up the throw and bank: the sum joins your score.`,
    `A throw with a ${badFace} in it is a bust: it scores ${consolation}, whatever else it holds. The points that you banked before are safe.`,
    ...endingSteps(rules),
  ];
}

export function hogChart(rules: HogRules): ChartRow[] {
  const { maxDice, badFace, bustScore } = rules;
  const dice = safeFaces(badFace).slice(1, 1 + Math.min(maxDice, 4));
  const points = judgeHog(dice, rules) as number;
  return [
    { line: 'sum', label: `Without a ${badFace}`, dice, points, worth: 'The sum' },
    {
      line: 'bust',
      label: `With a ${badFace}`,
      dice: withBadFace(dice, badFace),
      points: bustScore,
      worth: bustScore > 0 ? `Bust: ${figure(bustScore)}` : 'Bust',
    },
  ];
}

export const hogHouseRules = ({ badFace, bustScore }: HogRules): string[] =>
  present([
    badFace !== 1 && `The bad face is ${badFace}`,
    bustScore > 0 && `A bust scores ${figure(bustScore)}`,
  ]);
