import { previewKeep, type GameState, type Move } from 'bank-or-bust';
import { DiceRow } from '../dice/Die';
import type { Turn } from '../table/useTurn';
import { formatDiceCount, nameOf } from '../ui/format';
import { BustChance } from './BustChance';
import type { Advice } from './messages';
import type { Solver } from './useSolver';

function MoveText({ move }: { move: Move }) {
  switch (move.type) {
    case 'keep':
      return (
        <>
          keep <DiceRow dice={move.dice} />
        </>
      );
    case 'roll':
      return `roll ${formatDiceCount(move.count)}`;
    case 'bank':
      return 'bank';
    case 'pickUp':
      return 'pick up the dice';
  }
}

function AdvisedMove({ advice: [move, next], turn }: { advice: Advice; turn: Turn }) {
  return (
    <>
      <p className="move">
        <MoveText move={move} />
        {next && (
          <>
            , then <MoveText move={next} />
          </>
        )}
      </p>
      {move.type === 'keep' && (
        <button className="link" onClick={() => turn.select(move.dice)}>
          Select these dice
        </button>
      )}
    </>
  );
}

/** The dice of the next roll: those that the selection leaves, or until there is one, the advice. */
function nextRoll(state: GameState, turn: Turn, advice: Advice | null): number | undefined {
  if (turn.count !== undefined || advice?.[0].type !== 'keep') return turn.count;
  const preview = previewKeep(state, advice[0].dice);
  return preview.ok ? preview.diceLeft : undefined;
}

interface Props {
  readonly state: GameState;
  readonly turn: Turn | null;
  readonly solver: Solver;
}

export function MoveHint({ state, turn, solver: { advice, course } }: Props) {
  const count = turn && nextRoll(state, turn, advice);
  return (
    <div className="move-hint">
      <div role="status" aria-label="Advice">
        <h3 className="eyebrow">{course?.length ? 'Perfect play' : 'A good move'}</h3>
        {!turn && <p className="aside">{nameOf(state, state.current)} needs no advice.</p>}
        {turn && advice && <AdvisedMove advice={advice} turn={turn} />}
      </div>
      {count && <BustChance rules={state.rules} count={count} />}
    </div>
  );
}
