import { scoreToBeat, type GameState } from 'bank-or-bust';
import type { Texts } from '../texts/en';
import { useTexts } from '../texts/useTexts';

export function describeLastTurn(state: GameState, t: Texts): string | undefined {
  const toBeat = scoreToBeat(state);
  if (!toBeat) return undefined;
  const { score, seats, needed } = toBeat;
  return t.table.toBeat(score, t.names(state, seats), needed);
}

interface Props {
  readonly state: GameState;
  /** The turn total, where the game has one to show. */
  readonly points: number | null;
}

export function TurnHeading({ state, points }: Props) {
  const t = useTexts();
  const lastTurn = describeLastTurn(state, t);
  return (
    <header className="turn-heading">
      <div>
        <span className="eyebrow">{t.common.round(state.round)}</span>
        <h2>{t.table.toPlay(t.names(state, [state.current]))}</h2>
      </div>
      {points !== null && (
        <p className="turn-total">
          <span className="eyebrow">{t.table.turnTotal}</span> <strong>{t.number(points)}</strong>
        </p>
      )}
      {lastTurn && <p className="last-turn">{lastTurn}</p>}
    </header>
  );
}
