// The one place that knows the chance of a face.
import { FACES, type Face } from '../../dice/faces.js';
import { alike } from '../../dice/hand.js';
import type { Rules } from '../../rules/types.js';

/** Rolls that the rules cannot tell apart. One of them is `last` with a roll of the kind `rest`. */
export interface RollKind {
  readonly key: number;
  readonly last: Face;
  readonly rest: RollKind | null;
  /** How many of the 6^n rolls are of this kind. */
  ways: number;
}

export const diceIn = ({ last, rest }: RollKind): Face[] => (rest ? [...diceIn(rest), last] : []);

/** A hundred dice have too many hands to list, but in Hog only their sum counts, or that one is bad. */
function keyWith(rules: Rules, key: number, face: Face): number {
  if (rules.game !== 'hog') return key + alike(face, 1);
  return key < 0 || face === rules.badFace ? -1 : key + face;
}

/** Lists the kinds of roll of any number of dice, each from those of one die fewer. */
export function rollKinds(rules: Rules): (count: number) => RollKind[] {
  const byCount: RollKind[][] = [[{ key: 0, last: 1, rest: null, ways: 1 }]];
  return (count) => {
    while (byCount.length <= count) {
      const longer = new Map<number, RollKind>();
      for (const rest of byCount.at(-1)!) {
        for (const last of FACES) {
          const key = keyWith(rules, rest.key, last);
          const known = longer.get(key);
          if (known) known.ways += rest.ways;
          else longer.set(key, { key, last, rest, ways: rest.ways });
        }
      }
      byCount.push([...longer.values()]);
    }
    return byCount[count]!;
  };
}
