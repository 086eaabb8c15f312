import { GameError } from '../base/game-error.js';
import { show } from '../base/values.js';
import type { Face } from './faces.js';

const MAX_TEXT_LENGTH = 1000;
const DIGITS = '123456';
const PICTURES = '⚀⚁⚂⚃⚄⚅';

const invalid = (message: string): GameError => new GameError('invalid_dice', message);

/**
 * Reads dice as people type them.
 *
 * @example
 * ```js
 * import { parseDice } from 'bank-or-bust';
 *
 * parseDice('1 1 5'); // => [1, 1, 5]
 * parseDice('115'); // => [1, 1, 5]
 * parseDice('[1, 1, 5]'); // => [1, 1, 5]
 * parseDice('⚀⚀⚄'); // => [1, 1, 5]
 * ```
 * @throws {@link GameError} `invalid_dice` if the text holds no dice, or anything but dice.
 */
export function parseDice(text: string): Face[] {
  if (typeof text !== 'string') throw invalid(`Dice to read must be text; found ${show(text)}.`);
  if (text.length > MAX_TEXT_LENGTH) {
    throw invalid(`Dice to read may be at most ${MAX_TEXT_LENGTH} characters long.`);
  }
  const symbols = text
    .trim()
    .replace(/^\[(.*)\]$|^\((.*)\)$/s, '$1$2')
    // A dash separates dice only between two of them: "-1" is a mistake, not a 1.
    .replace(/(?<=[1-6⚀-⚅])(?:-|\s+-\s+)(?=[1-6⚀-⚅])/g, '')
    // Phones put a variation selector after a die's picture.
    .replace(/[\s,;]|\uFE0E|\uFE0F/g, '');
  if (symbols === '') throw invalid(`There are no dice in ${show(text)}. Type them like "1 1 5".`);
  return Array.from(symbols, (symbol) => {
    const face = Math.max(DIGITS.indexOf(symbol), PICTURES.indexOf(symbol)) + 1;
    if (face === 0) throw invalid(`${show(symbol)} in ${show(text)} is not a die from 1 to 6.`);
    return face as Face;
  });
}
