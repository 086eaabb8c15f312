import { lastTurns, type GameState, type Standing } from 'bank-or-bust';
import type { SeatKind } from '../setup/setup';
import { formatPoints, nameOf, namesOf } from '../ui/format';
import { columnsOf } from './columns';

function noteOn(state: GameState, { seats }: Standing): string | undefined {
  const { rules, winners } = state;
  const { opened, scorelessTurns } = state.players[seats[0]!]!;
  if (state.phase === 'over') return winners.includes(seats[0]!) ? 'Winner' : undefined;
  const stillToPlay = lastTurns(state);
  if (stillToPlay.length > 0) {
    const owed = seats.filter((seat) => stillToPlay.includes(seat));
    if (owed.length === 0) return undefined;
    return seats.length > 1 ? `Last turn: ${namesOf(state, owed)}` : 'Last turn';
  }
  if (rules.game !== 'tenThousand') return undefined;
  if (rules.scorelessPenalty && scorelessTurns > 0) {
    return `${scorelessTurns} of ${rules.scorelessPenalty.turns} scoreless`;
  }
  return !opened && rules.openingScore > 0
    ? `Opens at ${formatPoints(rules.openingScore)}`
    : undefined;
}

interface Props {
  readonly state: GameState;
  readonly kinds: readonly SeatKind[];
  /** The current player's unbanked points, shown as a paler part of their bar. */
  readonly atStake: number;
}

export function Scoreboard({ state, kinds, atStake }: Props) {
  const columns = columnsOf(state);
  const scale = state.rules.target ?? Math.max(1, ...columns.map(({ score }) => score));
  const width = (points: number) => ({ width: `${Math.max(0, (100 * points) / scale)}%` });

  return (
    <ol className="scoreboard" aria-label="Scores" data-crowded={columns.length > 4}>
      {columns.map((column, index) => {
        const { seats, score } = column;
        const isPlaying = state.phase !== 'over' && seats.includes(state.current);
        return (
          <li
            key={index}
            className="column"
            style={{ color: `var(--column-${index % 8})` }}
            aria-current={isPlaying}
            data-won={state.winners.includes(seats[0]!)}
          >
            <span className="names">
              {seats.map((seat) => (
                <span key={seat} data-current={isPlaying && seat === state.current}>
                  <bdi>{nameOf(state, seat)}</bdi>
                  {kinds[seat] !== 'person' && <small> bot</small>}
                </span>
              ))}
            </span>
            <strong className="score">{formatPoints(score)}</strong>
            <span className="note">{noteOn(state, column)}</span>
            <span className="bar" aria-hidden>
              <span style={width(isPlaying ? score + atStake : score)} />
              <span style={width(score)} />
            </span>
          </li>
        );
      })}
    </ol>
  );
}
