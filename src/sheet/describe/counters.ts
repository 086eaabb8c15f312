// Pig for a child of six: short sentences about things on the table, and no sums to hold in the head.
import type { PigRules } from '../../rules/types.js';
import { counted, listed, present, sentences, type Optional } from '../words.js';
import { canTie } from './ending.js';
import { safeFaces } from './faces.js';
import { timesOver } from './pig.js';

const IN_A_ROW = 'Put them in a row in front of you.';
const LOSE_THE_ROW = 'Oh no! Put your row back on the pile. Your cup is safe. Your turn is over.';

const oneDieSteps = ({ badFace }: PigRules): string[] => [
  'Take turns. When it is your turn, roll the die.',
  `Did you roll ${listed(safeFaces(badFace), 'or')}? Take that many counters. ${IN_A_ROW}`,
  `Did you roll a ${badFace}? ${LOSE_THE_ROW}`,
];

function twoBadFacesStep({ badFace, doubleBadFace }: PigRules): Optional {
  if (doubleBadFace === 'bust') return null;
  return doubleBadFace === 'wipe'
    ? `Did you roll two ${badFace}s? Bad luck! Put your row back on the pile. Empty your cup onto it too. Your turn is over.`
    : `Did you roll two ${badFace}s? Lucky you! Take ${counted(doubleBadFace, 'counter')} for your row.`;
}

function twoDiceSteps(rules: PigRules): Optional[] {
  const { badFace, doubleBadFace, doublesMultiplier, mustRollAfterDouble } = rules;
  return [
    'Take turns. When it is your turn, roll both dice.',
    sentences(
      `Is there no ${badFace}? Count all the dots. Take that many counters. ${IN_A_ROW}`,
      doublesMultiplier > 1 &&
        `If both dice are the same, take ${timesOver(doublesMultiplier)} as many.`,
    ),
    `Did you roll ${doubleBadFace === 'bust' ? `a ${badFace}, or two` : `just one ${badFace}`}? ${LOSE_THE_ROW}`,
    twoBadFacesStep(rules),
    mustRollAfterDouble &&
      'Did you get counters for two dice that are the same? Then you must roll again. You cannot stop yet.',
  ];
}

function targetStep({ target, ending }: PigRules): Optional {
  if (target === null) return null;
  const question = `Do you have ${counted(target, 'counter')} or more in your cup?`;
  switch (ending) {
    case 'immediate':
      return `${question} You win!`;
    case 'lastTurn':
      return `${question} Then everyone else gets one last turn.`;
    case 'finishRound':
      return `${question} Play on until everyone has had as many turns as you.`;
  }
}

function lastStep(rules: PigRules): Optional {
  const { target, rounds, ties } = rules;
  if (!canTie(rules)) return null;
  const turns = rounds !== null && `everyone has had ${counted(rounds, 'turn')}`;
  return sentences(
    turns && (target === null ? `Stop when ${turns}.` : `Always stop when ${turns}.`),
    'Now count your cups. The cup with the most counters wins!',
    ties === 'shared'
      ? 'Is it a tie? Then you win together.'
      : 'Is it a tie? Then the cup that got there first wins.',
  );
}

export const counterSteps = (rules: PigRules): string[] =>
  present([
    'Everyone gets a cup. Put a big pile of counters in the middle.',
    ...(rules.dice === 1 ? oneDieSteps(rules) : twoDiceSteps(rules)),
    'Did you get counters? Now you choose. Roll again to make your row longer, or stop.',
    'When you stop, put your row into your cup. Your turn is over.',
    targetStep(rules),
    lastStep(rules),
  ]);
