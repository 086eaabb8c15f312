import { standings, type GameState, type Standing } from 'bank-or-bust';

/** One entry for each player or team, in seat order, so that nobody's place on the screen moves. */
export const columnsOf = (state: GameState): readonly Standing[] =>
  standings(state).toSorted((a, b) => a.seats[0]! - b.seats[0]!);

export const colorOf = (column: number): string => `var(--column-${column % 8})`;
