import type { Face } from 'bank-or-bust';
import './dice.css';

/** The places of a face's pips, in a grid of three by three that is counted from the top left. */
const PIPS: Readonly<Record<Face, readonly number[]>> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

export const FACES: readonly Face[] = [1, 2, 3, 4, 5, 6];

/** One side of a die. It is only a picture: whatever holds it gives the label. */
export function DieFace({ face }: { face: Face }) {
  return (
    <svg className="die-face" data-face={face} viewBox="0 0 100 100" aria-hidden>
      {PIPS[face].map((place) => (
        <circle
          key={place}
          cx={26 + 24 * (place % 3)}
          cy={26 + 24 * Math.floor(place / 3)}
          r={face === 1 ? 13 : 9}
        />
      ))}
    </svg>
  );
}

/** A cube that tumbles as it appears, and lands on this face. */
export function TumblingDie({ face }: { face: Face }) {
  const back = (7 - face) as Face;
  const sides = [face, back, ...FACES.filter((side) => side !== face && side !== back)];
  return (
    <span className="cube">
      {sides.map((side) => (
        <DieFace key={side} face={side} />
      ))}
    </span>
  );
}

/** Small dice, to stand in a line of text or in the tray. */
export function DiceRow({ dice }: { dice: readonly Face[] }) {
  return (
    <span className="dice-row" role="img" aria-label={dice.join(' ')}>
      {dice.map((face, position) => (
        <DieFace key={position} face={face} />
      ))}
    </span>
  );
}
