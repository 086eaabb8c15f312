import { lastTurns, type GameState, type Standing } from 'bank-or-bust';
import { kindOf, type Game } from '../games/game';
import type { Texts } from '../texts/en';
import { useTexts } from '../texts/useTexts';
import { colorOf, columnsOf } from './columns';

function noteOn(state: GameState, { seats }: Standing, t: Texts): string | undefined {
  const { rules, winners } = state;
  const { opened, scorelessTurns } = state.players[seats[0]!]!;
  if (state.phase === 'over') return winners.includes(seats[0]!) ? t.table.winner : undefined;
  if (seats.every((seat) => !state.players[seat]!.active)) return t.table.hasLeft;
  const stillToPlay = lastTurns(state);
  if (stillToPlay.length > 0) {
    const owed = seats.filter((seat) => stillToPlay.includes(seat));
    if (owed.length === 0) return undefined;
    return seats.length > 1 ? t.table.lastTurnOf(t.names(state, owed)) : t.table.lastTurn;
  }
  if (rules.game === 'tenThousand' && rules.scorelessPenalty && scorelessTurns > 0) {
    return t.table.scoreless(scorelessTurns, rules.scorelessPenalty.turns);
  }
  return !opened && 'openingScore' in rules && rules.openingScore
    ? t.table.opensAt(rules.openingScore)
    : undefined;
}

interface Props {
  readonly game: Game;
  readonly state: GameState;
  /** The current player's unbanked points, shown as a paler part of their bar. */
  readonly atStake: number;
}

export function Scoreboard({ game, state, atStake }: Props) {
  const t = useTexts();
  const columns = columnsOf(state);
  const scale = state.rules.target ?? Math.max(1, ...columns.map(({ score }) => score));
  const width = (points: number) => ({ width: `${Math.max(0, (100 * points) / scale)}%` });

  return (
    <ol className="scoreboard" aria-label={t.table.scores} data-crowded={columns.length > 4}>
      {columns.map((column, index) => {
        const { seats, score } = column;
        const isPlaying = state.phase !== 'over' && seats.includes(state.current);
        return (
          <li
            key={index}
            className="column"
            style={{ color: colorOf(index) }}
            aria-current={isPlaying}
            data-won={state.winners.includes(seats[0]!)}
          >
            <span className="names">
              {seats.map((seat) => (
                <span
                  key={seat}
                  data-current={isPlaying && seat === state.current}
                  data-left={!state.players[seat]!.active}
                >
                  <bdi>{t.names(state, [seat])}</bdi>
                  {kindOf(game, seat) !== 'person' && <small> {t.table.bot}</small>}
                </span>
              ))}
            </span>
            <strong className="score">{t.number(score)}</strong>
            <span className="note">{noteOn(state, column, t)}</span>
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
