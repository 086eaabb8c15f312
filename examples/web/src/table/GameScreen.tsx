import { useState } from 'react';
import { Hints } from '../hints/Hints';
import { RulesDialog } from '../sheets/RulesDialog';
import { ScoreSheetDialog } from '../sheets/ScoreSheetDialog';
import { ActionButton } from '../ui/ActionButton';
import { formatGoal } from '../ui/format';
import { ScreenTitle } from '../ui/ScreenTitle';
import { useShortcuts } from '../ui/useShortcuts';
import { Announcer } from './Announcer';
import { CorrectionDialog } from './CorrectionDialog';
import { EventLog } from './EventLog';
import { Felt } from './Felt';
import type { Game } from './game';
import { Scoreboard } from './Scoreboard';
import { undoPoint, undoTo } from './undo';
import { useBots } from './useBots';
import { useHistory } from './useHistory';
import { useTurn, type Turn } from './useTurn';
import './table.css';

function turnShortcuts({ roll, bank, pickUp, toggle }: Turn) {
  const dice = [0, 1, 2, 3, 4, 5].map(
    (position) => [position + 1, () => toggle(position)] as const,
  );
  return { r: roll, b: bank, p: pickUp, ...Object.fromEntries(dice) };
}

interface Props {
  readonly game: Game;
  readonly showsHints: boolean;
  readonly onShowHints: (shows: boolean) => void;
  readonly onNewGame: () => void;
}

export function GameScreen({ game, showsHints, onShowHints, onNewGame }: Props) {
  const { match, seats } = game;
  const { state, history } = useHistory(match);
  const turn = useTurn(match, state);
  const [dialog, setDialog] = useState<'rules' | 'sheet' | 'correction' | null>(null);
  const closeDialog = () => setDialog(null);
  useBots(game, state, dialog !== null);

  const canMove =
    game.dice === 'screen' && seats[state.current] === 'person' && state.phase !== 'over';
  const undoRevision = undoPoint(game, history);
  const undo = () => undoRevision >= 0 && undoTo(game, undoRevision);
  useShortcuts({ u: undo, ...(canMove && turnShortcuts(turn)) });

  return (
    <main className="game">
      <header className="top-bar">
        <div className="title">
          <ScreenTitle>{state.rules.name}</ScreenTitle>
          <span>{formatGoal(state.rules)}</span>
        </div>
        <nav className="button-row" aria-label="Game">
          <ActionButton aria-keyshortcuts="U" blocked={undoRevision < 0} onClick={undo}>
            Undo
          </ActionButton>
          <button className="button" onClick={() => setDialog('sheet')}>
            Score sheet
          </button>
          <button className="button" onClick={() => setDialog('rules')}>
            Rules
          </button>
          <button className="button" onClick={onNewGame}>
            New game
          </button>
        </nav>
      </header>

      <div className="play">
        <Scoreboard state={state} kinds={seats} atStake={turn.points} />
        <Felt
          game={game}
          state={state}
          history={history}
          turn={turn}
          onCorrect={() => setDialog('correction')}
          onNewGame={onNewGame}
        />
      </div>
      <aside className="side">
        <Hints
          state={state}
          record={match.record}
          realDice={game.dice === 'real'}
          turn={canMove ? turn : null}
          shown={showsHints}
          onShow={onShowHints}
        />
        <EventLog history={history} />
      </aside>
      <Announcer history={history} turn={turn} />

      {dialog === 'rules' && <RulesDialog rules={state.rules} onClose={closeDialog} />}
      {dialog === 'sheet' && (
        <ScoreSheetDialog state={state} record={match.record} onClose={closeDialog} />
      )}
      {dialog === 'correction' && (
        <CorrectionDialog state={state} dispatch={match.dispatch} onClose={closeDialog} />
      )}
    </main>
  );
}
