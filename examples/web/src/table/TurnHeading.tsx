import { scoreToBeat, type GameState } from 'bank-or-bust';
import { formatPoints, nameOf, namesOf } from '../ui/format';

export function describeLastTurn(state: GameState): string | undefined {
  const toBeat = scoreToBeat(state);
  if (!toBeat) return undefined;
  const { score, seats, needed } = toBeat;
  const task = needed > 0 ? `Bank ${formatPoints(needed)} or more.` : 'You have enough.';
  return `Last turn. The score to beat is ${formatPoints(score)} (${namesOf(state, seats)}). ${task}`;
}

interface Props {
  readonly state: GameState;
  /** The turn total, where the game has one to show. */
  readonly points: number | null;
}

export function TurnHeading({ state, points }: Props) {
  const lastTurn = describeLastTurn(state);
  return (
    <header className="turn-heading">
      <div>
        <span className="eyebrow">Round {state.round}</span>
        <h2>
          <bdi>{nameOf(state, state.current)}</bdi> to play
        </h2>
      </div>
      {points !== null && (
        <p className="turn-total">
          <span className="eyebrow">Turn total</span> <strong>{formatPoints(points)}</strong>
        </p>
      )}
      {lastTurn && <p className="last-turn">{lastTurn}</p>}
    </header>
  );
}
