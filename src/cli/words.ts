// Numbers and dice as the command writes them, the same in every locale.
import { counted } from '../base/text.js';

export const decimal = (value: number, digits: number): string =>
  value.toLocaleString('en-US', { minimumFractionDigits: digits, maximumFractionDigits: digits });

export const percent = (chance: number, digits = 1): string => `${decimal(100 * chance, digits)}%`;

export const diceCount = (value: number): string => counted(value, 'die', 'dice');

export const faces = (dice: readonly number[]): string => dice.join(' ');
