/** A word without its letter case, spaces and punctuation: "Opening_Score" is "openingscore". A minus stays. */
export const simplify = (word: string): string => word.toLowerCase().replace(/[\s_]|-(?!\d)/g, '');

/** The slips that turn one word into the other: a letter added, dropped or changed, or two swapped. */
function editDistance(from: string, to: string): number {
  let earlier: number[] = [];
  let row = [...Array(to.length + 1).keys()];
  for (let at = 0; at < from.length; at++) {
    const next = [at + 1];
    for (let index = 0; index < to.length; index++) {
      const isSwap = from[at] === to[index - 1] && from[at - 1] === to[index];
      const changeOrSwap = isSwap ? earlier[index - 1]! : row[index]!;
      const slip = 1 + Math.min(changeOrSwap, row[index + 1]!, next[index]!);
      next.push(from[at] === to[index] ? row[index]! : slip);
    }
    earlier = row;
    row = next;
  }
  return row[to.length]!;
}

const LONGEST_TYPO = 40;

/** The known word that this one was probably meant to be. A wrong guess is worse than none. */
export function nearest(word: string, known: readonly (string | number)[]): string | undefined {
  const typed = simplify(word.slice(0, LONGEST_TYPO));
  let best: string | undefined;
  // One slip is allowed from three letters on, two from five, and three from sixteen.
  let tooFar = 1 + [3, 5, 16].filter((length) => typed.length >= length).length;
  for (const candidate of known.map(String)) {
    const meant = simplify(candidate.slice(0, LONGEST_TYPO));
    const isCutShort = 2 * typed.length >= meant.length && meant.startsWith(typed);
    const distance = Math.min(editDistance(typed, meant), isCutShort ? 2 : Infinity);
    // "min" and "max" are two slips apart, and opposites.
    if (distance < tooFar && !/^(min.* max|max.* min)/.test(`${typed} ${meant}`)) {
      best = candidate;
      tooFar = distance;
    }
  }
  return best;
}
