import { loadMatch, playerStats, type GameRecord } from 'bank-or-bust';

function finishedRecord(storedGame: string): GameRecord | [] {
  try {
    const { state, record } = loadMatch(JSON.parse(storedGame).match);
    return state.phase === 'over' ? record : [];
  } catch {
    // The page tells of a damaged game.
    return [];
  }
}

/** Takes the games as they are stored, so that the page need not replay them. The most wins come first. */
export const statistics = (storedGames: readonly string[]) =>
  playerStats(storedGames.flatMap(finishedRecord)).toSorted((a, b) => b.wins - a.wins);
