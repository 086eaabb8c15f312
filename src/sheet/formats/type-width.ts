// Generous widths of Helvetica and its look-alikes, in ems.
import { sum } from '../../base/values.js';
import { graphemesOf, textWidth } from '../text-width.js';

/** How much wider bold type is. */
export const BOLD = 1.1;

const SPACE = 0.28;

function characterWidth(character: string): number {
  if (/^[ijlftI.,:;'!|/\\[\] ·’]$/.test(character)) return SPACE;
  if (/^[r()"-]$/.test(character)) return 0.36;
  if (/^[mMW@%]$/.test(character)) return 1;
  if (/^[wA-Z&]$/.test(character)) return 0.78;
  if (/^[ -~×]$/.test(character)) return 0.57;
  return textWidth(character) === 2 ? 1.3 : 0.9;
}

const charactersOf = (text: string): readonly string[] =>
  /^[ -~]*$/.test(text) ? [...text] : graphemesOf(text);

export const typeWidth = (text: string): number => sum(charactersOf(text).map(characterWidth));

/** The lines that text takes in this width, when a word too long for one is broken anywhere. */
export function lineCount(text: string, width: number): number {
  let [lines, filled] = [1, 0];
  const place = (length: number): void => {
    if (filled > 0 && filled + length > width) [lines, filled] = [lines + 1, 0];
  };
  for (const word of text.split(' ')) {
    const widths = charactersOf(word).map(characterWidth);
    place(sum(widths));
    for (const length of widths) {
      place(length);
      filled += length;
    }
    filled += SPACE;
  }
  return lines;
}
