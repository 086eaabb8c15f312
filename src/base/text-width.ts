/** Latin letters and their punctuation, which take a cell each and never join. */
const LATIN = /^[ -~\u00a0-\u00ac\u00ae-\u024f\u2010-\u2027\u202f]*$/;
const INVISIBLE = /^[\p{Nonspacing_Mark}\p{Enclosing_Mark}\p{Format}]+$/u;
const EMOJI = /\p{Emoji_Presentation}|\p{Emoji}\ufe0f/u;
// JavaScript has no East_Asian_Width property; these are the blocks of its wide and fullwidth classes.
const EAST_ASIAN_WIDE =
  /^[\u1100-\u115f\u2329\u232a\u2e80-\u303e\u3041-\ua4cf\ua960-\ua97f\uac00-\ud7a3\uf900-\ufaff\ufe10-\ufe19\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{16fe0}-\u{1b2ff}\u{1f200}-\u{1f2ff}\u{20000}-\u{3fffd}]/u;

let segmenter: Intl.Segmenter | undefined;

/** What a reader takes for characters: a letter with its accents, or a whole emoji. */
function graphemesOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter('en');
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export const isWide = (character: string): boolean =>
  EAST_ASIAN_WIDE.test(character) || EMOJI.test(character);

function graphemeWidth(grapheme: string): number {
  if (INVISIBLE.test(grapheme)) return 0;
  return isWide(grapheme) ? 2 : 1;
}

/** The cells of a terminal that a line of plain text takes. */
export function textWidth(text: string): number {
  if (LATIN.test(text)) return text.length;
  return graphemesOf(text).reduce((width, grapheme) => width + graphemeWidth(grapheme), 0);
}

/** Breaks plain text at spaces into lines of at most this width. A longer word stays whole. */
export function wrapText(text: string, width: number): string[] {
  const lines: string[] = [];
  let used = Infinity;
  for (const word of text.split(' ')) {
    const wordWidth = textWidth(word);
    used += 1 + wordWidth;
    if (used > width) {
      lines.push(word);
      used = wordWidth;
    } else lines[lines.length - 1] += ` ${word}`;
  }
  return lines;
}
