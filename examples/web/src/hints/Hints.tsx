import { legalMoves, type GameState } from 'bank-or-bust';
import { changeSetup } from '../setup/setup';
import type { Table } from '../table/useTable';
import type { Turn } from '../table/useTurn';
import { useTexts } from '../texts/useTexts';
import { BustChance } from './BustChance';
import type { Solver } from './useSolver';
import { WinChances } from './WinChances';
import './hints.css';

const MOST_ODDS_SHOWN = 6;

/** Real dice are out of the app's sight, so it lists the odds of the rolls that a turn may have. */
function possibleCounts(state: GameState): number[] {
  return state.rules.game === 'tenThousand'
    ? Array.from({ length: state.rules.dice }, (_, index) => index + 1)
    : legalMoves(state).flatMap((move) => (move.type === 'roll' ? move.count : []));
}

interface Props {
  readonly table: Table;
  readonly turn: Turn;
  readonly solver: Solver;
  readonly shown: boolean;
}

export function Hints({ table, turn, solver, shown }: Props) {
  const t = useTexts().hints;
  const { game, state } = table;
  const counts = game.dice === 'real' ? possibleCounts(state) : [turn.count ?? []].flat();
  return (
    <section className="panel hints">
      <h2>
        <label className="check">
          {t.title}
          <input
            type="checkbox"
            role="switch"
            checked={shown}
            onChange={({ target }) => changeSetup({ hints: target.checked })}
          />
        </label>
      </h2>
      {shown ? (
        <>
          <WinChances table={table} solver={solver} />
          {state.phase !== 'over' && (
            <div className="odds">
              {counts.slice(0, MOST_ODDS_SHOWN).map((count) => (
                <BustChance key={count} rules={state.rules} count={count} />
              ))}
              {state.rules.houseRules && <p className="aside">{t.withoutHouseRules}</p>}
            </div>
          )}
        </>
      ) : (
        <p className="aside">{t.offer}</p>
      )}
    </section>
  );
}
