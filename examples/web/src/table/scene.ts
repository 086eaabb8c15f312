// What lies on the felt. A state has already passed the dice on after a bust, so the screen looks
// at its events, and at the state before it.
import { tray, type Face, type GameEvent, type GameState, type TrayDie } from 'bank-or-bust';
import type { History } from './useTable';

export const findEvent = <Type extends GameEvent['type']>(state: GameState, type: Type) =>
  state.events.find((event): event is Extract<GameEvent, { type: Type }> => event.type === type);

export interface Scene {
  readonly places: readonly TrayDie[];
  /** The revision of the latest roll: the dice tumble when it changes. */
  readonly rolledAt: number;
  /** The keeps that have been set aside, or in Pig the turn's earlier rolls. */
  readonly aside: readonly { readonly dice: readonly Face[]; readonly points?: number }[];
}

const loose = (face: Face | null): TrayDie => ({ face, held: false, at: null, selectable: false });

function keepingScene(state: GameState, before = state): Omit<Scene, 'rolledAt'> {
  const rolled = findEvent(state, 'rolled')?.dice;
  const hasJustEnded = rolled ? state.phase !== 'keep' : findEvent(state, 'overshot');
  const { dice, keeps } = tray(hasJustEnded ? before : state);
  if (!hasJustEnded || !rolled) return { places: dice, aside: keeps };
  if (rolled.length === dice.length) return { places: rolled.map(loose), aside: [] };
  const landed = [...rolled];
  return { places: dice.map((die) => (die.held ? die : loose(landed.shift()!))), aside: keeps };
}

function addingScene(history: History, count: number): Omit<Scene, 'rolledAt'> {
  const start = history.slice(0, -1).findLastIndex((state) => findEvent(state, 'turnStarted'));
  const rolls = history.slice(start + 1).flatMap((state) => findEvent(state, 'rolled') ?? []);
  const state = history.at(-1)!;
  const isAfresh = findEvent(state, 'turnStarted') && !findEvent(state, 'rolled');
  const latest = isAfresh ? undefined : rolls.at(-1);
  if (!latest) return { places: Array.from({ length: count }, () => loose(null)), aside: [] };
  return { places: latest.dice.map(loose), aside: rolls.slice(0, -1) };
}

/** `count` is how many dice wait to be thrown, where the player chooses. */
export function sceneOf(history: History, count: number): Scene {
  const state = history.at(-1)!;
  const rolledAt = history.findLastIndex((past) => findEvent(past, 'rolled'));
  const isKeeping = state.rules.game === 'tenThousand';
  return {
    rolledAt,
    ...(isKeeping ? keepingScene(state, history.at(-2)) : addingScene(history, count)),
  };
}
