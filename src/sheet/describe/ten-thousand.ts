import { sum } from '../../base/values.js';
import { chartOf } from '../../chart/cache.js';
import { buildChart } from '../../chart/chart.js';
import type { Keep } from '../../chart/types.js';
import { FACES } from '../../dice/faces.js';
import { countOf, diceOf, handsUpTo } from '../../dice/hand.js';
import type { TenThousandRules } from '../../rules/types.js';
import type { ChartRow } from '../types.js';
import {
  capitalised,
  counted,
  figure,
  present,
  sentences,
  spelt,
  type Optional,
} from '../words.js';
import { endingSteps } from './ending.js';
import { canBeKept, fourTwosOf, instantWinOf } from './ten-thousand-chart.js';

const allDice = (count: number): string =>
  count === 1 ? 'the die' : count === 2 ? 'both dice' : `all ${spelt(count)} dice`;

/** The first bank must meet the minimum too, so an opening score counts only above that. */
const hasOpening = (rules: TenThousandRules): boolean => rules.openingScore > rules.minimumBank;

/** The fewest dice whose worth depends on `splitSets`; none if the option changes nothing. */
function disputedKeep(rules: TenThousandRules): Pick<Keep, 'dice' | 'points'> | undefined {
  const { dice, scoring } = rules;
  const here = chartOf(rules);
  const otherwise = buildChart({ dice, scoring: { ...scoring, splitSets: !scoring.splitSets } });
  const hand = handsUpTo(dice)
    .filter((hand) => FACES.some((face) => countOf(hand, face) >= 3))
    .sort((a, b) => diceOf(a).length - diceOf(b).length)
    .find(
      (hand) =>
        here.keepOf(hand)?.points !== otherwise.keepOf(hand)?.points && canBeKept(hand, rules),
    );
  if (hand === undefined) return undefined;
  return here.keepOf(hand) ?? { dice: diceOf(hand), points: 0 };
}

const LINES_OF_GROUPS = ['threePairs', 'fourAndPair', 'twoTriplets', 'fullHouse'];

function readingStep(rules: TenThousandRules, chart: readonly ChartRow[]): Optional {
  if (rules.dice === 1) return null;
  const disputed = disputedKeep(rules);
  const worth = disputed?.points ? `is ${figure(disputed.points)}` : 'cannot be set aside';
  const example = disputed ? `: ${disputed.dice.join(' ')} ${worth}` : '';
  const hasGroups =
    chart.some(({ line }) => LINES_OF_GROUPS.includes(line)) ||
    rules.scoring.custom.some(
      (own) => 'groups' in own && own.groups.length > 1 && sum(own.groups) <= rules.dice,
    );
  const best = 'Dice that can be counted in several ways take the highest';
  return sentences(
    'A combination counts only if its dice land in one roll.',
    hasGroups && 'Its pairs or sets must be of different faces.',
    rules.scoring.splitSets || !disputed
      ? `${best}${example}.`
      : `${best}, but a set with its own place on the chart is never split into smaller sets or single dice${example}.`,
  );
}

function bankingStep(rules: TenThousandRules): string {
  const { openingScore, minimumBank } = rules;
  const first = hasOpening(rules) && `Your first bank must be at least ${figure(openingScore)}`;
  const every = minimumBank > 0 && `at least ${figure(minimumBank)}`;
  const limits = first
    ? `${first}${every ? `, and every later one ${every}` : ''}`
    : every && `Every bank must be ${every}`;
  return sentences(
    `Then roll ${rules.dice === 1 ? 'again' : 'the dice that are left'}, or bank: add your turn total to your score and pass the dice on.`,
    limits && `${limits}; with less, you must roll on.`,
  );
}

function bustStep(rules: TenThousandRules): string {
  const fourTwos = fourTwosOf(rules);
  return sentences(
    'A roll with nothing from the chart is a bust: you lose your turn total and pass the dice on, but keep your banked score.',
    fourTwos === 'bust' && 'Four or more 2s in one roll are a bust too, whatever else it holds.',
    fourTwos === 'wipe' &&
      `Four or more 2s in one roll are a wipe: a bust that also takes ${rules.allowNegative ? 'a score above 0' : 'your whole score'} back to 0.`,
  );
}

function hotDiceStep({ dice, mustRollHotDice }: TenThousandRules): string {
  const again = dice === 1 ? 'it' : dice === 2 ? 'both' : `all ${spelt(dice)}`;
  return `Hot dice: once you have set aside ${allDice(dice)}, you ${
    mustRollHotDice ? `must roll ${again} again before you can bank` : `may roll ${again} again`
  }, and your turn total carries on.`;
}

function instantWinStep(rules: TenThousandRules): Optional {
  const instantWin = instantWinOf(rules);
  if (!instantWin) return null;
  const { ofAKind, when } = instantWin;
  const count = `${capitalised(spelt(ofAKind))}${ofAKind < rules.dice ? ' or more' : ''}`;
  const roll = when === 'firstRoll' ? 'the first roll of your turn' : 'any one roll';
  return `${count} of a kind in ${roll} wins the game at once, whatever the scores${fourTwosOf(rules) ? ', even if they are 2s' : ''}.`;
}

const pickUpStep = ({ dice }: TenThousandRules): string =>
  `After an opponent banks, the next player may start afresh or pick up: take over that turn total and the dice that were left (${allDice(dice)} after hot dice), then roll and score before banking. The opponent keeps their points.`;

function penaltyStep({ scorelessPenalty, allowNegative }: TenThousandRules): Optional {
  if (!scorelessPenalty) return allowNegative && 'The scorekeeper may correct a score to below 0.';
  const { turns, points } = scorelessPenalty;
  const cost = counted(points, 'point');
  return sentences(
    turns === 1
      ? `Every turn that banks nothing costs you ${cost}.`
      : `${capitalised(spelt(turns))} turns in a row that bank nothing cost you ${cost}, and then the count starts again.`,
    allowNegative ? 'That can take your score below 0.' : 'Your score stops at 0.',
  );
}

function overshootStep(rules: TenThousandRules): Optional {
  const { overshoot, minimumBank, mustRollHotDice } = rules;
  if (overshoot === 'allowed') return null;
  const target = figure(rules.target!);
  return sentences(
    `If the dice that you set aside take your score and turn total past ${target}, your turn ends and banks nothing.`,
    overshoot === 'toLowest' &&
      `That turn total goes to whoever has the lowest score (in a tie, the next of them to play), unless it would bring them to ${target} or more.`,
    (hasOpening(rules) || minimumBank > 0 || mustRollHotDice) &&
      `Dice that land you on ${target} may always be banked.`,
  );
}

export const tenThousandSteps = (rules: TenThousandRules, chart: readonly ChartRow[]): string[] =>
  present([
    `Take turns. Start yours by rolling ${allDice(rules.dice)}.`,
    'After each roll, set aside dice that score on the chart and add their points to your turn total. You must take some, but need not take them all.',
    readingStep(rules, chart),
    bankingStep(rules),
    bustStep(rules),
    hotDiceStep(rules),
    rules.pickUp && pickUpStep(rules),
    penaltyStep(rules),
    instantWinStep(rules),
    overshootStep(rules),
    ...endingSteps(rules, rules.overshoot !== 'allowed'),
  ]);

export function tenThousandHouseRules(rules: TenThousandRules): string[] {
  const { scorelessPenalty: penalty, overshoot } = rules;
  const fourTwos = fourTwosOf(rules);
  const instantWin = instantWinOf(rules);
  return present([
    hasOpening(rules) && `Opening score ${figure(rules.openingScore)}`,
    rules.minimumBank > 0 && `Minimum bank ${figure(rules.minimumBank)}`,
    !rules.scoring.splitSets && disputedKeep(rules) !== undefined && 'Sets are not split',
    fourTwos && `Four 2s ${fourTwos === 'bust' ? 'bust' : 'wipe your score'}`,
    rules.mustRollHotDice && 'Hot dice must be rolled',
    rules.pickUp && 'Dice may be picked up',
    penalty &&
      `${penalty.turns === 1 ? 'A scoreless turn costs' : `${capitalised(spelt(penalty.turns))} scoreless turns cost`} ${figure(penalty.points)}`,
    rules.allowNegative && 'Scores may go below 0',
    instantWin &&
      `${capitalised(spelt(instantWin.ofAKind))} of a kind wins${instantWin.when === 'firstRoll' ? ' on a first roll' : ''}`,
    overshoot === 'void' && 'Exact target',
    overshoot === 'toLowest' && 'Exact target; a turn past it goes to the lowest',
  ]);
}
