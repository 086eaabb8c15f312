import { standings, type GameState } from 'bank-or-bust';
import { formatPoints, namesOf } from '../ui/format';

export function Result({ state }: { state: GameState }) {
  const { winners } = state;
  return (
    <header className="result">
      <span className="eyebrow">
        {state.endReason === 'instantWin' ? 'Won outright' : 'Game over'} in round {state.round}
      </span>
      <h2>
        {namesOf(state, winners)} {winners.length === 1 ? 'wins' : 'win'}!
      </h2>
      <ol aria-label="Standings">
        {standings(state).map(({ rank, seats, score }) => (
          <li key={seats[0]}>
            <span>{rank}</span>
            <span>{namesOf(state, seats)}</span>
            <strong>{formatPoints(score)}</strong>
          </li>
        ))}
      </ol>
    </header>
  );
}
