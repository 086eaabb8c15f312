import type { GameState, Rules } from 'bank-or-bust';
import { bestPlay, holdAt, throwDice, type Strategy } from 'bank-or-bust/strategy';
import { useEffect } from 'react';
import type { SeatKind } from '../setup/setup';
import type { Game } from './game';

/** Long enough to follow. The pause before a bot's turn leaves time to see how the last one ended. */
const PAUSE_MS = { beforeTurn: 1700, beforeMove: 1000 };

function strategyFor(kind: SeatKind, rules: Rules): Strategy {
  if (kind === 'strongBot') return bestPlay(rules);
  return rules.game === 'hog' ? throwDice(2) : holdAt(rules.game === 'pig' ? 10 : 200);
}

/** Plays the bots' seats, a move at a time. An undo or a pause calls off the move that was due. */
export function useBots({ match, seats }: Game, state: GameState, paused: boolean): void {
  useEffect(() => {
    const kind = seats[state.current]!;
    if (paused || kind === 'person' || state.phase === 'over') return;
    const turnIsNew = state.events.some(({ type }) => type === 'turnStarted');
    const timer = setTimeout(
      () => {
        if (match.state === state) match.play(strategyFor(kind, state.rules)(state));
      },
      turnIsNew ? PAUSE_MS.beforeTurn : PAUSE_MS.beforeMove,
    );
    return () => clearTimeout(timer);
  }, [match, seats, state, paused]);
}
