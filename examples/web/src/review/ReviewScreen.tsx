import type { GameState } from 'bank-or-bust';
import type { Decision, Review } from 'bank-or-bust/strategy';
import { useCallback } from 'react';
import { useAnswer } from '../analyst/ask';
import { DiceRow } from '../dice/Die';
import type { Game } from '../games/game';
import { MoveText } from '../hints/MoveText';
import { colorOf, columnsOf } from '../table/columns';
import { useTable, type Table } from '../table/useTable';
import { titleOf } from '../texts/library';
import { useTexts } from '../texts/useTexts';
import { ScreenTitle } from '../ui/ScreenTitle';
import { CourseChart } from './CourseChart';

const DECISIONS_SHOWN = 3;
/** A smaller cost would be shown as nothing. */
const LEAST_COST = 0.001;

function DecisionRow({ decision, before }: { decision: Decision; before: GameState }) {
  const t = useTexts();
  const { roll, points } = before.turn;
  return (
    <li className="decision">
      <p className="aside">
        {t.common.round(before.round)} · {t.table.turnTotal} {t.number(points)}{' '}
        {roll && <DiceRow dice={roll} />}
      </p>
      <strong>{t.chanceChange(-decision.cost)}</strong>
      <p>
        {t.review.played} <MoveText move={decision.played} />
      </p>
      <p>
        {t.review.better} <MoveText move={decision.best} />
      </p>
    </li>
  );
}

function PlayerReview({ table, review, seat }: { table: Table; review: Review; seat: number }) {
  const t = useTexts();
  const { state, history } = table;
  const { luck, cost } = review.players[seat]!;
  const column = columnsOf(state).findIndex(({ seats }) => seats.includes(seat));
  const own = review.decisions.filter(({ player }) => player === seat);
  const costliest = own
    .filter((decision) => decision.cost >= LEAST_COST)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, DECISIONS_SHOWN);

  return (
    <section className="panel player-review" style={{ borderColor: colorOf(column) }}>
      <h2>{t.names(state, [seat])}</h2>
      <dl>
        <dt className="eyebrow">{t.review.luck}</dt>
        <dd>{t.chanceChange(luck)}</dd>
        <dt className="eyebrow">{t.review.decisions}</dt>
        <dd>{t.chanceChange(-cost)}</dd>
      </dl>
      <h3 className="eyebrow">{t.review.costliest}</h3>
      <ol>
        {costliest.map((decision) => (
          <DecisionRow key={decision.index} decision={decision} before={history[decision.index]!} />
        ))}
      </ol>
      {costliest.length === 0 && (
        <p className="aside">{own.length > 0 ? t.review.flawless : t.review.noDecisions}</p>
      )}
    </section>
  );
}

export function ReviewScreen({ id, game }: { id: number; game: Game }) {
  const t = useTexts();
  const table = useTable(id, game);
  const { state } = table;
  const { record } = game.match;
  const answer = useAnswer(useCallback((analyst) => analyst.review(record), [record]));
  const review = answer.isCurrent ? answer.value : undefined;

  return (
    <main className="review">
      <header className="top-bar">
        <div className="title">
          <ScreenTitle>{t.review.title}</ScreenTitle>
          <span>{titleOf(state.rules, t)}</span>
        </div>
        <a className="button" href={`#game/${id}`}>
          {t.review.back}
        </a>
      </header>
      {review ? (
        <>
          <section className="panel review-course">
            <h2 className="eyebrow">{t.review.course}</h2>
            <CourseChart state={state} course={review.course} />
            <ol className="legend">
              {columnsOf(state).map(({ seats, score }, column) => (
                <li key={column} style={{ color: colorOf(column) }}>
                  {t.names(state, seats)} <strong>{t.number(score)}</strong>
                </li>
              ))}
            </ol>
            <p className="aside">{t.review.explanation}</p>
          </section>
          {state.players.map((_, seat) => (
            <PlayerReview key={seat} table={table} review={review} seat={seat} />
          ))}
        </>
      ) : (
        <p className="panel review-course" role="status">
          {answer.hasFailed ? t.hints.unavailable : t.hints.thinking}
        </p>
      )}
    </main>
  );
}
