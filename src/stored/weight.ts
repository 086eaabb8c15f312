// What a text would cost to parse, which its length does not tell: 64 MB of brackets take gigabytes,
// and 64 MB of different keys a quarter of a minute.
import { MAX_WEIGHT } from './limits.js';

/** What costs little: the whole numbers, keys and words of actions. Its bound keeps the stack small. */
const LIGHT =
  /(?:[\d\s,\]}]+|"(?:type|dice|at|player|points|score|name|wipe)"\s*:|"(?:roll|keep|bank|pickUp|skip|enterTurn|enterBust|leave|rejoin|rename|adjust)"|true|false|null){0,1000}/y;

/** Of any other text, colon, sign, point or exponent. A list or an object weighs 1. */
const OTHER = 2;

function closingQuote(text: string, opening: number): number {
  let at = opening + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at;
}

function afterLight(text: string, from: number): number {
  LIGHT.lastIndex = from;
  return LIGHT.test(text) ? LIGHT.lastIndex : from;
}

/** The weight of some JSON. It stops counting once past the limit. */
export function weightOf(text: string): number {
  let weight = 0;
  let at = afterLight(text, 0);
  while (at < text.length && weight <= MAX_WEIGHT) {
    const sign = text[at];
    weight += sign === '[' || sign === '{' ? 1 : OTHER;
    at = afterLight(text, (sign === '"' ? closingQuote(text, at) : at) + 1);
  }
  return weight;
}

/** A short text cannot be, and is spared the weighing. */
export const isTooHeavy = (text: string): boolean =>
  text.length * OTHER > MAX_WEIGHT && weightOf(text) > MAX_WEIGHT;
