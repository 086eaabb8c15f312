/** A word without its letter case, spaces and punctuation: "Opening_Score" is "openingscore". */
export const simplify = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, '');

/** The letters to add, drop or change to turn one word into the other (Levenshtein distance). */
function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (const letter of from) {
    const next = [row[0]! + 1];
    for (let index = 0; index < to.length; index++) {
      const change = row[index]! + (letter === to[index] ? 0 : 1);
      next.push(Math.min(change, row[index + 1]! + 1, next[index]! + 1));
    }
    row = next;
  }
  return row[to.length]!;
}

const LONGEST_TYPO = 40;

/** The known word that this one was probably meant to be. */
export function nearest(word: string, known: readonly (string | number)[]): string | undefined {
  const typed = simplify(word.slice(0, LONGEST_TYPO));
  let best: string | undefined;
  // Two slips are allowed from three letters on, since two letters swapped count as two.
  let tooFar = Math.min(typed.length, Math.max(3, typed.length / 2));
  for (const candidate of known.map(String)) {
    const meant = simplify(candidate);
    const isCutShort = typed.length > 3 && meant.startsWith(typed);
    const distance = Math.min(editDistance(typed, meant), isCutShort ? 2 : Infinity);
    if (distance < tooFar) [best, tooFar] = [candidate, distance];
  }
  return best;
}
