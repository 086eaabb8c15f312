import type { Face } from 'bank-or-bust';

/** Where these faces lie in a roll. The library speaks of faces, and a screen of positions. */
export function positionsOf(faces: readonly Face[], roll: readonly Face[]): number[] {
  const positions: number[] = [];
  for (const face of faces) {
    positions.push(roll.findIndex((die, at) => die === face && !positions.includes(at)));
  }
  return positions;
}
