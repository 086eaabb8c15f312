// A game between two fixed strategies is a Markov chain over the starts of its turns.
import { GameError } from '../../base/game-error.js';
import { internalOf, type GameState } from '../../state/state.js';
import { MAX_ROUNDS } from '../../base/limits.js';
import type { FollowTurn } from './follow-turn.js';
import type { Strategy } from '../strategy.js';

/** The start of a turn. */
interface Position {
  /** Rises as the game goes on, except by a wipe. */
  readonly progress: number;
  /** Where a turn can lead, other than to `passed` or to the end, and with what chances. */
  readonly next: Position[];
  readonly chances: number[];
  /** Where a turn that changes nothing leads: a position that can pass straight back. */
  passed: Position | null;
  passChance: number;
  /** 1 − `passChance`, summed by itself so that it keeps its digits when tiny. */
  moveChance: number;
  /** The chance that this turn ends the game, and the first seat's share of it. */
  endChance: number;
  winChance: number;
  /** The same two over the rest of the game, as far as they have been worked out. */
  ends: number;
  wins: number;
}

const MAX_POSITIONS = 1_000_000;
const MAX_STEPS = 100_000_000;
const MAX_UPDATES = 2_000_000_000;
const TOLERANCE = 1e-12;

function tooLarge(what: string, max: number): GameError {
  const message = `An exact comparison of these strategies takes more than ${max} ${what}. Use simulate.`;
  return new GameError('too_large', message, { max });
}

/** With the first seat's score, all that the rest of the game depends on. */
function keyOf(state: GameState): number {
  const { rules, players, current, round, finalTurns } = state;
  const { since } = internalOf(state);
  // Of two columns that differ now, the one that draws level is always the later.
  const isLevel = rules.ties === 'firstToReach' && players[0]!.score === players[1]!.score;
  const earlier = isLevel ? Math.sign(since[0]! - since[1]!) + 1 : 0;
  const turn = ((rules.rounds === null ? 0 : round) * 2 + current) * 2 + Number(!!finalTurns);
  return (players[1]!.score * (MAX_ROUNDS + 1) * 4 + turn) * 3 + earlier;
}

function positionOf(state: GameState): Position {
  const { rules, players, current, round } = state;
  const progress =
    rules.rounds === null
      ? players[0]!.score + players[1]!.score
      : 2 * round + Number(current !== internalOf(state).first);
  return {
    progress,
    next: [],
    chances: [],
    passed: null,
    passChance: 0,
    moveChance: 0,
    endChance: 0,
    winChance: 0,
    ends: 0,
    wins: 0,
  };
}

/** Every position that can be reached, beginning with the starts. */
function explore(
  starts: readonly GameState[],
  strategies: readonly Strategy[],
  followTurn: FollowTurn,
): Position[] {
  const positions: Position[] = [];
  const waiting: (GameState | null)[] = [];
  const byScore = new Map<number, Map<number, Position>>();

  function find(state: GameState): Position {
    const { score } = state.players[0]!;
    const byKey = byScore.get(score) ?? byScore.set(score, new Map()).get(score)!;
    let position = byKey.get(keyOf(state));
    if (!position) {
      byKey.set(keyOf(state), (position = positionOf(state)));
      waiting.push(state);
      if (positions.push(position) > MAX_POSITIONS) throw tooLarge('positions', MAX_POSITIONS);
    }
    return position;
  }

  function link(from: Position, state: GameState, chance: number): void {
    if (state.phase === 'over') {
      from.endChance += chance;
      if (state.winners.includes(0)) from.winChance += chance / state.winners.length;
    } else {
      const to = find(state);
      const isPass = state.rules.rounds === null && !state.events.some(isScoreChange);
      if (isPass) {
        from.passed = to;
        from.passChance += chance;
        return;
      }
      from.next.push(to);
      from.chances.push(chance);
    }
    from.moveChance += chance;
  }

  starts.forEach(find);
  let steps = 0;
  for (const [index, position] of positions.entries()) {
    const state = waiting[index]!;
    waiting[index] = null;
    steps += followTurn(state, strategies[state.current]!, (next, chance) =>
      link(position, next, chance),
    );
    if (steps > MAX_STEPS) throw tooLarge('steps', MAX_STEPS);
  }
  return positions;
}

const isScoreChange = ({ type }: { readonly type: string }): boolean => type === 'scoreChanged';

/** Sums a position's own turn, and the other player's after a pass, over any number of passes. */
function update(position: Position): void {
  const { passed, passChance } = position;
  let [ends, wins, moves] = [0, 0, 0];
  for (const from of passed ? [position, passed] : [position]) {
    const weight = from === position ? 1 : passChance;
    const { next, chances } = from;
    moves += weight * from.moveChance;
    ends += weight * from.endChance;
    wins += weight * from.winChance;
    for (let index = 0; index < next.length; index++) {
      ends += weight * chances[index]! * next[index]!.ends;
      wins += weight * chances[index]! * next[index]!.wins;
    }
  }
  if (moves === 0) return;
  position.ends = ends / moves;
  position.wins = wins / moves;
}

/**
 * The first seat's chance from each of these starts. One sweep from the end of the game settles it,
 * unless wipes lead back. The chance of not having ended yet bounds the error.
 */
export function winChances(
  starts: readonly GameState[],
  strategies: readonly Strategy[],
  followTurn: FollowTurn,
): number[] {
  const positions = explore(starts, strategies, followTurn);
  const roots = positions.slice(0, starts.length);
  positions.sort((a, b) => b.progress - a.progress);
  const updatesPerSweep = positions.reduce((total, { next }) => total + 2 * next.length + 50, 0);

  for (let updates = 0, before = -1; updates < MAX_UPDATES; updates += updatesPerSweep) {
    positions.forEach(update);
    if (roots.every(({ ends }) => ends > 1 - TOLERANCE)) {
      return roots.map(({ wins, ends }) => wins / ends);
    }
    const ended = positions.reduce((total, { ends }) => total + ends, 0);
    if (ended === before && roots.some(({ ends }) => ends < 1 - 1000 * TOLERANCE)) {
      throw new GameError('too_large', 'A game between these strategies may never end.');
    }
    if (ended === before) return roots.map(({ wins, ends }) => wins / ends);
    before = ended;
  }
  throw tooLarge('updates', MAX_UPDATES);
}
