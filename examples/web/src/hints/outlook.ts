import { reduce, replayStates, type GameRecord, type GameState } from 'bank-or-bust';
import { bestPlay, type Solution, type Strategy } from 'bank-or-bust/strategy';
import type { Advice, Outlook } from './messages';

function adviceOf(strategy: Strategy, state: GameState): Advice {
  const move = strategy(state);
  if (move.type !== 'keep') return [move];
  const after = reduce(state, move);
  const turnGoesOn = after.events.every(({ type }) => type !== 'overshot');
  return turnGoesOn ? [move, strategy(after)] : [move];
}

function firstSeatChance(solution: Solution, state: GameState): number {
  if (state.phase === 'over') return state.winners.includes(0) ? 1 / state.winners.length : 0;
  const chance = solution.winChance(state);
  return state.current === 0 ? chance : 1 - chance;
}

function courseOf(solution: Solution, states: readonly GameState[]): number[] {
  const now = states.at(-1)!;
  const isCovered = (state: GameState) => state.phase === 'over' || solution.appliesTo(state);
  if (!isCovered(now)) return [];
  return states
    .filter((state) => state === now || state.events.some(({ type }) => type === 'turnStarted'))
    .filter(isCovered)
    .map((state) => firstSeatChance(solution, state));
}

/** `bestPlay` plays the solution where there is one, and a strong estimate where there is none. */
export function outlookOf(record: GameRecord, solution: Solution | null): Outlook {
  const states = replayStates(record);
  const now = states.at(-1)!;
  return {
    advice: now.phase === 'over' ? null : adviceOf(bestPlay(now.rules, solution), now),
    course: solution && courseOf(solution, states),
  };
}
