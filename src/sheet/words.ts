import type { Rules } from '../rules/types.js';

/** A whole number with its thousands marked, the same in every locale. */
export const figure = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, ',');

export const signed = (value: number): string => `${value > 0 ? '+' : ''}${figure(value)}`;

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;

const SMALL_NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six'];

/** Counts of dice are spelt out, so that they are not taken for faces. */
export const spelt = (count: number): string => SMALL_NUMBERS[count] ?? figure(count);

export const speltDice = (count: number): string =>
  `${spelt(count)} ${count === 1 ? 'die' : 'dice'}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const listed = (items: readonly (string | number)[], word: 'and' | 'or'): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}` : items.join('');

/** Text that is there only under some rules: `condition && 'Text.'`. */
export type Optional = string | false | null;

export const present = (texts: readonly Optional[]): string[] =>
  texts.filter((text) => typeof text === 'string');

export const sentences = (...texts: Optional[]): string => present(texts).join(' ');

export const unlessBlank = (text: string, fallback: string): string =>
  text.trim() === '' ? fallback : text;

export const usesCounters = (rules: Rules): boolean =>
  rules.game === 'pig' && rules.tally === 'counters';
