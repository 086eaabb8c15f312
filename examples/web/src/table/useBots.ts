import type { GameState, Move } from 'bank-or-bust';
import { holdAt, throwDice } from 'bank-or-bust/strategy';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { ask } from '../analyst/ask';
import { kindOf, type Game } from '../games/game';
import type { Table } from './useTable';

/** Long enough to follow. The pause before a bot's turn leaves time to see how the last one ended. */
const PAUSE_MS = { beforeTurn: 1700, beforeMove: 1000 };

function easyMove(state: GameState): Move {
  const { game } = state.rules;
  return (game === 'hog' ? throwDice(2) : holdAt(game === 'pig' ? 10 : 200))(state);
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/**
 * Plays the bots' seats, a move at a time, while the page is in view. Any change calls off the move
 * that was due. Returns whether a strong bot has had to play as an easy one, for want of the worker.
 */
export function useBots({ game, state, isBotsTurn, change }: Table, isPaused: boolean): boolean {
  const isHidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  const [isWeakened, setWeakened] = useState(false);

  useEffect(() => {
    if (!isBotsTurn || isPaused || isHidden) return;
    let isDue = true;

    async function chooseMove(): Promise<Move> {
      if (kindOf(game, state.current) === 'easyBot') return easyMove(state);
      return ask<Move>((analyst) => analyst.botMove(state)).catch(() => {
        setWeakened(true);
        return easyMove(state);
      });
    }

    const turnIsNew = state.events.some(({ type }) => type === 'turnStarted');
    const pause = new Promise((resolve) => {
      setTimeout(resolve, turnIsNew ? PAUSE_MS.beforeTurn : PAUSE_MS.beforeMove);
    });
    void Promise.all([chooseMove(), pause]).then(([move]) => {
      if (isDue && game.match.state === state) change((match) => match.play(move));
    });
    return () => void (isDue = false);
  }, [game, state, isBotsTurn, isPaused, isHidden, change]);

  return isWeakened;
}

const MOVES = ['roll', 'keep', 'bank', 'pickUp'];

/** Takes back a step, and goes on while that was a bot's move, which would only be played again. */
export function undoPastBots(game: Game): void {
  const { match } = game;
  const { actions } = match.record;
  const { revision, current } = match.undo();
  const wasMove = MOVES.includes(actions[revision]?.type ?? '');
  if (wasMove && kindOf(game, current) !== 'person' && match.canUndo) undoPastBots(game);
}
