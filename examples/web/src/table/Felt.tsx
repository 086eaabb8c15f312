import type { GameState } from 'bank-or-bust';
import { useEffect, useRef } from 'react';
import { DiceRow } from '../dice/Die';
import { nameOf } from '../ui/format';
import { Banner } from './Banner';
import type { Game } from './game';
import { Result } from './Result';
import { RestingDice, RolledDice } from './RolledDice';
import { sceneOf, type Scene } from './scene';
import { Scorekeeper } from './Scorekeeper';
import { Selection } from './Selection';
import { TurnControls } from './TurnControls';
import { TurnHeading } from './TurnHeading';
import type { History } from './useHistory';
import type { Turn } from './useTurn';

function Tray({ label, tray }: { label: string; tray: Scene['tray'] }) {
  return (
    <div className="tray" role="group" aria-label={label}>
      <span className="eyebrow">{label}</span>
      {tray.map((dice, index) => (
        <DiceRow key={index} dice={dice} />
      ))}
    </div>
  );
}

interface Props {
  readonly game: Game;
  readonly state: GameState;
  readonly history: History;
  readonly turn: Turn;
  readonly onCorrect: () => void;
  readonly onNewGame: () => void;
}

export function Felt({ game, state, history, turn, onCorrect, onNewGame }: Props) {
  const felt = useRef<HTMLElement>(null);
  // A die that had the focus may just have left the table.
  useEffect(() => {
    if (document.activeElement === document.body) felt.current?.focus({ preventScroll: true });
  }, [state]);

  const scene = sceneOf(history);
  const isOver = state.phase === 'over';
  const isBot = game.seats[state.current] !== 'person';
  const waitingFor = isBot ? `${nameOf(state, state.current)} is playing…` : null;
  const rollsHere = !isOver && (game.dice === 'screen' || isBot);
  const hasTurnTotal = rollsHere && state.rules.game !== 'hog';
  const canSelect = state.phase === 'keep' && !isBot;

  return (
    <section ref={felt} className="table felt" aria-label="Table" tabIndex={-1}>
      {isOver ? (
        <Result state={state} />
      ) : (
        <TurnHeading state={state} points={hasTurnTotal ? turn.points : null} />
      )}
      {scene.dice.length > 0 ? (
        <RolledDice
          scene={scene}
          selected={turn.selected}
          onToggle={canSelect ? turn.toggle : null}
        />
      ) : (
        rollsHere && <RestingDice count={turn.count ?? 0} />
      )}
      <div className="news">
        {turn.keep ? <Selection keep={turn.keep} /> : <Banner history={history} />}
      </div>
      {hasTurnTotal && game.dice === 'screen' && (
        <Tray label={state.rules.game === 'pig' ? 'Earlier rolls' : 'Kept'} tray={scene.tray} />
      )}
      {isOver ? (
        <div className="moves">
          <button className="button primary large" onClick={onNewGame}>
            Play again
          </button>
        </div>
      ) : game.dice === 'real' ? (
        <Scorekeeper
          state={state}
          dispatch={game.match.dispatch}
          waitingFor={waitingFor}
          onCorrect={onCorrect}
        />
      ) : (
        <TurnControls turn={turn} offer={state.offer} waitingFor={waitingFor} />
      )}
    </section>
  );
}
