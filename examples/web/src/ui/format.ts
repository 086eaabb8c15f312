import type { GameState, Rules } from 'bank-or-bust';

export const formatPoints = (points: number): string =>
  points.toLocaleString('en').replace('-', '−');

export const formatDiceCount = (count: number): string => (count === 1 ? '1 die' : `${count} dice`);

/** Never rounds a chance to a certainty. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.001) return '<0.1%';
  if (chance > 0.999 && chance < 1) return '>99.9%';
  return chance.toLocaleString('en', { style: 'percent', maximumFractionDigits: 1 });
}

export const nameOf = (state: GameState, seat: number): string => state.players[seat]!.name;

export const namesOf = (state: GameState, seats: readonly number[]): string =>
  new Intl.ListFormat('en', { style: 'short' }).format(seats.map((seat) => nameOf(state, seat)));

export function formatGoal({ target, rounds }: Rules): string {
  const length = rounds === 1 ? '1 round' : `${rounds} rounds`;
  if (target === null) return `Best after ${length}`;
  return `Target ${formatPoints(target)}${rounds === null ? '' : `, in at most ${length}`}`;
}
