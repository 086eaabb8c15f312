// Follows the chances of a turn forwards, where its moves are given.
import type { Place, PlaceChance, TurnGraph } from './graph.js';

/** Far below the chance of rolling all the way to the highest target that is taken. */
const NEGLIGIBLE = 1e-24;
const MAX_FOLLOWED = 100_000;

/** Passes on the chance of standing at a place. */
type Leave = (place: Place, pass: (to: Place, chance: number) => void) => void;

/** The chance of each place at which a turn stops. It may roll on for ever, so it is followed only until its chance is negligible. */
export function followTurn(
  start: Place,
  leave: Leave,
  stopsAt = (place: Place): boolean => !!place.node.outcome,
): Map<Place, number> {
  const stops = new Map<Place, number>();
  const chances = new Map<Place, number>();
  // The lowest total is left first, so that the ways to a place are known by then. Where a house rule
  // leads back, the place waits for another lap.
  let [waiting, nextLap]: [Place[], Place[]] = [[], []];
  let [reached, total] = [1, -1];
  function pass(to: Place, chance: number): void {
    const all = stopsAt(to) ? stops : chances;
    const before = all.get(to);
    all.set(to, (before ?? 0) + reached * chance);
    if (before !== undefined || all === stops) return;
    const queue = to.total > total ? waiting : nextLap;
    let at = queue.length;
    while (at > 0 && queue[at - 1]!.total <= to.total) at--;
    queue.splice(at, 0, to);
  }
  pass(start, 1);
  for (let left = MAX_FOLLOWED; left > 0 && chances.size > 0; left--) {
    if (waiting.length === 0) [waiting, nextLap] = [nextLap, waiting];
    const place = waiting.pop()!;
    [reached, total] = [chances.get(place)!, place.total];
    chances.delete(place);
    if (reached >= NEGLIGIBLE) leave(place, pass);
  }
  return stops;
}

/** Where a turn ends or first has a choice, short of the horizon. Until then it goes the same way under any plan. */
export function firstChoices(graph: TurnGraph, start: Place, horizon: number): PlaceChance[] {
  // A plan takes time for every place of its graph, so those on the way are kept out of it.
  const aside = graph.blank();
  function stopsAt(place: Place): boolean {
    if (place.node.outcome || place.total >= horizon) return true;
    const { mayBank, rolls } = aside.movesAt(place);
    const { picks, groups } = rolls[0]!.model;
    return mayBank || rolls.length > 1 || picks.length > groups.length;
  }
  const leave: Leave = (place, pass) => {
    const roll = aside.movesAt(place).rolls[0]!;
    for (const { chance, picks } of roll.model.groups) pass(aside.nextOf(roll)[picks[0]!]!, chance);
  };
  const stops = followTurn(aside.placeLike(start), leave, stopsAt);
  return Array.from(stops, ([place, chance]) => [graph.placeLike(place), chance]);
}
