import { reduce } from '../../game/reduce.js';
import { bestPlay, rollOdds } from '../../strategy/index.js';
import { styled } from '../printer.js';
import { diceCount, percent } from '../words.js';
import type { Session } from './session.js';
import { describeMove } from './view.js';

const MOVES_SHOWN = 6;

export function showHint({ match: { state }, solution, screen }: Session): void {
  const adviser = bestPlay(state.rules, solution);
  if (solution?.appliesTo(state)) {
    const advice = solution.advise(state).slice(0, MOVES_SHOWN);
    screen.line('  ', styled('cyan', `Hint: ${describeMove(advice[0]!.move)}.`));
    const rows = advice.map(({ move, winChance }) => [
      '',
      describeMove(move),
      `wins ${percent(winChance)}`,
    ]);
    return screen.table(rows);
  }
  const move = adviser(state);
  const hint = styled('cyan', `Hint: ${describeMove(move)}.`);
  if (move.type === 'keep') {
    const next = reduce(state, move);
    const goesOn = !next.events.some(({ type }) => type === 'overshot');
    return screen.line('  ', hint, goesOn ? ` Then ${describeMove(adviser(next))}.` : '');
  }
  const offered = move.type === 'pickUp' ? state.offer?.diceLeft : undefined;
  const dice = move.type === 'roll' ? move.count : (offered ?? state.turn.diceLeft);
  const { bustChance } = rollOdds(dice, state.rules);
  screen.line('  ', hint, ` With ${diceCount(dice)}, ${percent(bustChance)} of rolls bust.`);
}
