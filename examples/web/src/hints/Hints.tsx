import { legalMoves, standings, type GameRecord, type GameState } from 'bank-or-bust';
import { optionsOf } from '../editor/schema';
import type { Turn } from '../table/useTurn';
import { BustChance } from './BustChance';
import { MoveHint } from './MoveHint';
import { useSolver, type Solver } from './useSolver';
import { WinChances } from './WinChances';
import './hints.css';

/** Real dice are out of the app's sight, so it lists the odds of the rolls that a turn may have. */
function OddsList({ state }: { state: GameState }) {
  const counts =
    state.rules.game === 'tenThousand'
      ? Array.from({ length: state.rules.dice }, (_, index) => index + 1)
      : legalMoves(state).flatMap((move) => (move.type === 'roll' ? move.count : []));
  return counts
    .slice(0, 6)
    .map((count) => <BustChance key={count} rules={state.rules} count={count} />);
}

function Chances({ state, solver: { solving, course } }: { state: GameState; solver: Solver }) {
  if (solving.type === 'failed') {
    const rule = new Map(optionsOf(state.rules.game)).get(solving.option ?? '')?.title;
    const reason = rule ? `The solver cannot treat this table’s “${rule}”.` : solving.message;
    return <p className="aside">Not known. {reason}</p>;
  }
  if (course?.length === 0) {
    return <p className="aside">Not known. The solution does not cover these scores.</p>;
  }
  if (course) return <WinChances state={state} course={course} />;
  return (
    <label className="solving aside">
      Solving this game. Play on meanwhile.
      <progress value={solving.type === 'progress' ? solving.fraction : 1} />
    </label>
  );
}

interface ListProps {
  readonly state: GameState;
  readonly record: GameRecord;
  readonly realDice: boolean;
  /** Given while a person is to choose a move. */
  readonly turn: Turn | null;
}

function HintList({ state, record, realDice, turn }: ListProps) {
  const isDuel = state.players.length === 2 && standings(state).length === 2;
  const solver = useSolver(record, isDuel);
  return (
    <>
      {state.phase !== 'over' &&
        (realDice ? (
          <OddsList state={state} />
        ) : (
          <MoveHint state={state} turn={turn} solver={solver} />
        ))}
      {isDuel && (
        <div className="chances">
          <h3 className="eyebrow">Chance of winning</h3>
          <Chances state={state} solver={solver} />
        </div>
      )}
    </>
  );
}

interface Props extends ListProps {
  readonly shown: boolean;
  readonly onShow: (shown: boolean) => void;
}

export function Hints({ shown, onShow, ...props }: Props) {
  return (
    <section className="panel hints">
      <h2>
        <label className="check">
          Hints
          <input
            type="checkbox"
            role="switch"
            checked={shown}
            onChange={({ target }) => onShow(target.checked)}
          />
        </label>
      </h2>
      {shown ? (
        <HintList {...props} />
      ) : (
        <p className="aside">The odds of a bust, the move to make, and who is likely to win.</p>
      )}
    </section>
  );
}
