// What each option may be. Its title and description are the comment on its type.
import { MAX_HOG_DICE, MAX_POINTS, MAX_ROUNDS, MAX_SCORE } from '../base/limits.js';
import type { Scoring } from '../chart/types.js';
import { FACES } from '../dice/faces.js';
import {
  choice,
  complete,
  flag,
  list,
  merging,
  off,
  text,
  whole,
  type Fields,
} from './option-schema.js';
import { presets } from './presets.js';
import type { CommonRules, HogRules, PigRules, TenThousandRules } from './types.js';

const points = whole(1, MAX_POINTS);
const pointsOrZero = whole(0, MAX_POINTS);
const oneToSix = whole(1, 6);
const byFace: Fields = Object.fromEntries(FACES.map((face) => [face, [pointsOrZero]]));

const line = [points, off];
const set = [points, complete({ timesTriple: [whole(1, 100)] }), complete(byFace), off];
const customLine = [
  complete({ name: [text], points: [points], dice: [list([oneToSix], 1, 6)] }),
  complete({ name: [text], points: [points], groups: [list([oneToSix], 1, 6, 6)] }),
];

const scoring: Fields<keyof Scoring> = {
  singles: [merging(byFace)],
  threeOfAKind: [merging(byFace)],
  fourOfAKind: set,
  fiveOfAKind: set,
  sixOfAKind: set,
  straight: line,
  threePairs: line,
  lowStraight: line,
  highStraight: line,
  twoTriplets: line,
  fourAndPair: line,
  fullHouse: line,
  noScore: line,
  custom: [list(customLine, 0, 32)],
  splitSets: [flag],
};

const common: Fields<keyof CommonRules | 'game'> = {
  game: [choice('pig', 'hog', 'tenThousand')],
  name: [text],
  target: [whole(1, MAX_SCORE), off],
  ending: [choice('immediate', 'lastTurn', 'finishRound')],
  rounds: [whole(1, MAX_ROUNDS), off],
  ties: [choice('shared', 'firstToReach')],
};

const pig: Fields<keyof PigRules> = {
  ...common,
  dice: [whole(1, 2)],
  badFace: [oneToSix],
  doubleBadFace: [choice('wipe', 'bust'), points],
  doublesMultiplier: [whole(1, 10)],
  mustRollAfterDouble: [flag],
  tally: [choice('points', 'counters')],
};

const hog: Fields<keyof HogRules> = {
  ...common,
  maxDice: [whole(1, MAX_HOG_DICE)],
  badFace: [oneToSix],
  bustScore: [pointsOrZero],
};

const tenThousand: Fields<keyof TenThousandRules> = {
  ...common,
  dice: [oneToSix],
  scoring: [merging(scoring)],
  openingScore: [pointsOrZero],
  minimumBank: [pointsOrZero],
  mustRollHotDice: [flag],
  overshoot: [choice('allowed', 'void', 'toLowest')],
  fourTwos: [choice('score', 'bust', 'wipe')],
  instantWin: [complete({ ofAKind: [choice(5, 6)], when: [choice('firstRoll', 'anyRoll')] }), off],
  pickUp: [flag],
  scorelessPenalty: [complete({ turns: [whole(1, MAX_ROUNDS)], points: [points] }), off],
  allowNegative: [flag],
};

export const OPTIONS = { pig, hog, tenThousand };

/** For input whose game is not known: the options of them all, with the widest `dice`. */
export const ANY_GAME_OPTIONS: Fields = { ...pig, ...hog, ...tenThousand };

/** A whole input, or its `extends`. */
export const INPUT_FORMS = [choice(...Object.keys(presets)), merging(ANY_GAME_OPTIONS)];
