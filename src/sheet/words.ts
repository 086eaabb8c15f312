import { figure } from '../base/text.js';
import type { Rules } from '../rules/types.js';

export * from '../base/text.js';

export const signed = (value: number): string => `${value > 0 ? '+' : ''}${figure(value)}`;

const SMALL_NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six'];

/** Counts of dice are spelt out, so that they are not taken for faces. */
export const spelt = (count: number): string => SMALL_NUMBERS[count] ?? figure(count);

export const speltDice = (count: number): string =>
  `${spelt(count)} ${count === 1 ? 'die' : 'dice'}`;

export const usesCounters = (rules: Rules): boolean =>
  rules.game === 'pig' && rules.tally === 'counters';
