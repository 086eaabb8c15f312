import type { CommonRules } from '../../rules/types.js';
import { counted, figure, present, sentences, type Optional } from '../words.js';

/** A race that stops at the target has one winner, unless its rounds run out first. */
export const canTie = ({ ending, rounds }: CommonRules): boolean =>
  ending !== 'immediate' || rounds !== null;

function tieSentence(rules: CommonRules): Optional {
  if (!canTie(rules)) return null;
  return rules.ties === 'shared'
    ? 'A tie is a shared win.'
    : 'In a tie, whoever has stood at that score longest wins.';
}

function targetSentence({ ending }: CommonRules, goal: string): string {
  switch (ending) {
    case 'immediate':
      return `The first player whose banked score reaches ${goal} wins.`;
    case 'lastTurn':
      return `When a banked score reaches ${goal}, every other player gets one last turn. Then the highest score wins.`;
    case 'finishRound':
      return `When a banked score reaches ${goal}, finish the round, so that everyone has had as many turns. Then the highest score wins.`;
  }
}

export function endingSteps(rules: CommonRules, isExact = false): string[] {
  const { target, rounds, ending } = rules;
  if (target === null) {
    const length = `Play ${counted(rounds!, 'round')}; a round is one turn for everyone.`;
    return [sentences(length, 'Then the highest score wins.', tieSentence(rules))];
  }
  const goal = isExact ? `exactly ${figure(target)}` : `${figure(target)} or more`;
  if (rounds === null) return [sentences(targetSentence(rules, goal), tieSentence(rules))];
  const owed = ending === 'lastTurn' ? ', even if last turns are still owed' : '';
  return [
    targetSentence(rules, goal),
    sentences(
      `The game ends with round ${figure(rounds)} at the latest${owed}, and the highest score wins.`,
      tieSentence(rules),
    ),
  ];
}

const ENDINGS = {
  immediate: 'No last turns',
  lastTurn: 'One last turn for the others',
  finishRound: 'The last round is played out',
};

export function endingHouseRules(rules: CommonRules, plain: CommonRules): string[] {
  const { target, rounds, ending, ties } = rules;
  return present([
    target !== null && ending !== plain.ending && ENDINGS[ending],
    rounds !== null && `${target === null ? '' : 'At most '}${counted(rounds, 'round')}`,
    canTie(rules) && ties === 'firstToReach' && 'A tie goes to whoever got there first',
  ]);
}
