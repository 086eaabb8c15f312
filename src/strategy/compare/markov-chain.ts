// A game between two fixed strategies is a Markov chain over the starts of its turns.
import { GameError } from '../../base/game-error.js';
import type { GameState } from '../../state/state.js';
import { afterTurn, positionKeys, progressOf, shareOf } from '../table/position.js';
import type { Place } from '../turn/graph.js';

type PlayTurn = (start: GameState) => Map<Place, number>;

/** The start of a turn, or the end of a game. */
interface Link {
  readonly progress: number;
  readonly next: Link[];
  readonly chances: number[];
  /** The chance that the game ends, and the first seat's share of that, as far as is worked out. */
  ends: number;
  wins: number;
}

const MAX_POSITIONS = 1_000_000;
const MAX_UPDATES = 2_000_000_000;
const TOLERANCE = 1e-12;

function tooLarge(what: string, max: number): GameError {
  const message = `An exact comparison of these strategies takes more than ${max} ${what}. Use simulate.`;
  return new GameError('too_large', message, { max });
}

/** Every position that can be reached, beginning with the starts. */
function explore(starts: readonly GameState[], playTurn: PlayTurn): Link[] {
  const keys = positionKeys(starts[0]!.rules);
  const links = new Map<string, Link>();
  const waiting = new Map<Link, GameState>();
  function find(state: GameState): Link {
    const wins = state.phase === 'over' ? shareOf(state, 0) : null;
    const key =
      wins === null
        ? `${state.current} ${keys.ofTable(state)}${keys.ofHandover(state)}`
        : `${wins}`;
    if (links.has(key)) return links.get(key)!;
    const link = {
      progress: progressOf(state),
      next: [],
      chances: [],
      ends: Number(wins !== null),
      wins: wins ?? 0,
    };
    if (wins === null) waiting.set(link, state);
    if (links.set(key, link).size > MAX_POSITIONS) throw tooLarge('positions', MAX_POSITIONS);
    return link;
  }
  starts.forEach(find);
  for (const [link, state] of waiting) {
    waiting.delete(link);
    for (const [end, chance] of playTurn(state)) {
      link.next.push(find(afterTurn(state, end)));
      link.chances.push(chance);
    }
  }
  return [...links.values()].filter(({ next }) => next.length > 0);
}

/**
 * Sums a turn, and the other player's after one that changes nothing. What then comes straight back
 * is left out and the rest scaled up, which keeps its digits where nearly every turn is a bust.
 */
function update(link: Link): void {
  let [ends, wins, onward] = [0, 0, 0];
  const add = (from: Link, weight: number): void =>
    from.next.forEach((to, at) => {
      const chance = weight * from.chances[at]!;
      if (to === link) return;
      if (from === link && to.progress === link.progress && to.next.includes(link))
        return add(to, chance);
      onward += chance;
      ends += chance * to.ends;
      wins += chance * to.wins;
    });
  add(link, 1);
  if (onward > 0) [link.ends, link.wins] = [ends / onward, wins / onward];
}

/**
 * The first seat's chance from each of these starts. One sweep from the end of the game settles it,
 * unless wipes lead back. The chance of not having ended yet bounds the error.
 */
export function firstSeatChances(starts: readonly GameState[], playTurn: PlayTurn): number[] {
  const links = explore(starts, playTurn);
  const roots = links.slice(0, starts.length);
  links.sort((a, b) => b.progress - a.progress);
  const updatesPerSweep = links.reduce((total, { next }) => total + 2 * next.length + 50, 0);
  for (let updates = 0, before = -1; updates < MAX_UPDATES; updates += updatesPerSweep) {
    links.forEach(update);
    const ended = links.reduce((total, { ends }) => total + ends, 0);
    const allowed = ended === before ? 1000 * TOLERANCE : TOLERANCE;
    if (roots.every(({ ends }) => ends > 1 - allowed))
      return roots.map(({ wins, ends }) => wins / ends);
    if (ended === before)
      throw new GameError('too_large', 'A game between these strategies may never end.');
    before = ended;
  }
  throw tooLarge('updates', MAX_UPDATES);
}
