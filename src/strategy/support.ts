// What every method makes of every option. An option without a row does not compile, so none is
// ever ignored by oversight.
import { GameError } from '../base/game-error.js';
import type { UnknownRecord } from '../base/values.js';
import type { HogRules, PigRules, Rules, TenThousandRules } from '../rules/types.js';

/** The values that a method refuses. */
type Support = (value: unknown) => boolean;

const modelled: Support = () => false;
/** It is no part of the question that the method answers. */
const noEffect: Support = () => false;
const refused: Support = (value) => Boolean(value);
const only =
  (...values: unknown[]): Support =>
  (value) =>
    !values.includes(value);

const METHODS = ['solveTurn', 'solve', 'bestPlay', 'compareStrategies'] as const;

type Option = keyof PigRules | keyof HogRules | keyof TenThousandRules;

const oneChase = only('immediate', 'lastTurn', 'finishRound');
const noPlayOff = only('shared', 'firstToReach');

/** Each row is in the order of `METHODS`. */
const SUPPORT: Record<Option, readonly [Support, Support, Support, Support]> = {
  game: [modelled, modelled, modelled, only('pig', 'hog')],
  name: [noEffect, noEffect, noEffect, noEffect],
  tally: [noEffect, noEffect, noEffect, noEffect],
  target: [noEffect, modelled, modelled, modelled],
  ending: [noEffect, oneChase, modelled, oneChase],
  rounds: [noEffect, refused, modelled, modelled],
  ties: [noEffect, noPlayOff, modelled, noPlayOff],
  houseRules: [refused, refused, refused, refused],
  dice: [modelled, modelled, modelled, modelled],
  maxDice: [modelled, modelled, modelled, modelled],
  badFace: [modelled, modelled, modelled, modelled],
  bustOn: [modelled, modelled, modelled, modelled],
  bustScore: [modelled, modelled, modelled, modelled],
  doubleBadFace: [modelled, modelled, modelled, modelled],
  doublesMultiplier: [modelled, modelled, modelled, modelled],
  mustRollAfterDouble: [modelled, modelled, modelled, modelled],
  openingScore: [noEffect, modelled, modelled, modelled],
  minimumBank: [modelled, modelled, modelled, modelled],
  scoring: [modelled, modelled, modelled, noEffect],
  keepAll: [modelled, modelled, modelled, noEffect],
  addToSets: [refused, refused, refused, noEffect],
  mustRollHotDice: [modelled, modelled, modelled, noEffect],
  overshoot: [noEffect, only('allowed', 'void'), modelled, noEffect],
  fourTwos: [modelled, modelled, modelled, noEffect],
  instantWin: [noEffect, modelled, modelled, noEffect],
  pickUp: [noEffect, refused, modelled, noEffect],
  scorelessPenalty: [noEffect, refused, modelled, noEffect],
  allowNegative: [noEffect, noEffect, modelled, noEffect],
};

export function assertSupports(method: (typeof METHODS)[number], rules: Rules): void {
  const values = rules as unknown as UnknownRecord;
  for (const [option, row] of Object.entries(SUPPORT)) {
    if (!(option in values) || !row[METHODS.indexOf(method)]!(values[option])) continue;
    const message = `${method} cannot model these rules, because of ${option}. simulate takes any rules.`;
    throw new GameError('unsupported_rules', message, { option });
  }
}
