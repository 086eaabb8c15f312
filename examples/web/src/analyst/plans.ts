// One press in this app plays a keep and the move after it, so its advice joins the two as well.
import { reduce, tray, type Face, type GameState, type Move } from 'bank-or-bust';
import { advise, type Advice, type AdviceOptions } from 'bank-or-bust/strategy';

export interface Plan {
  readonly moves: readonly Move[];
  readonly winChance: number;
  /** The dice of its keep, by their indexes in the roll. */
  readonly at?: readonly number[];
}

function planOf({ move, winChance }: Advice, state: GameState, options: AdviceOptions): Plan {
  if (move.type !== 'keep') return { moves: [move], winChance };
  const after = reduce(state, move);
  const hasEnded = after.events.some(({ type }) => type === 'turnStarted' || type === 'gameOver');
  if (hasEnded) return { moves: [move], winChance };
  const places = tray(after).dice;
  const at = tray(state).dice.flatMap((die, place) => (places[place]!.held ? (die.at ?? []) : []));
  return { moves: [move, advise(after, options)[0]!.move], winChance, at };
}

/** The best plan, and the best with the selected dice if they can be kept. */
export function plansFor(state: GameState, selected: readonly Face[], options: AdviceOptions) {
  const advice = advise(state, options);
  const wanted = selected.toSorted().join();
  const own = advice.find(({ move }) => move.type === 'keep' && move.dice.join() === wanted);
  return { best: planOf(advice[0]!, state, options), own: own && planOf(own, state, options) };
}
