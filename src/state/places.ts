// Where a tray's dice lie among the places of the full set. `held` packs them into one number,
// three bits for each place: the face that is held there, or 0.
import type { Face } from '../dice/faces.js';
import type { Turn } from './state.js';

export const faceHeldAt = (held: number, place: number): Face | 0 =>
  ((held >> (3 * place)) & 7) as Face | 0;

const hold = (held: number, place: number, face: Face): number => held | (face << (3 * place));

/** `held` means nothing while the tray is empty. If a tray was stored without it, its dice come first. */
export function heldOf(kept: Turn['kept'], held: number | undefined): number {
  if (kept.length === 0) return 0;
  return held || kept.flat().reduce((all, face, place) => hold(all, place, face), 0);
}

/** Adds dice of a roll, which fills the free places in order. `isKept` is asked of each die in turn. */
export function holdDice(
  held: number,
  roll: readonly Face[],
  isKept: (face: Face, index: number) => boolean,
): number {
  for (let index = 0, place = 0; index < roll.length; index++, place++) {
    while (faceHeldAt(held, place)) place++;
    if (isKept(roll[index]!, index)) held = hold(held, place, roll[index]!);
  }
  return held;
}
