// Every way in which one turn of Pig or Hog can end under a strategy, played by the real reducer.
import { GameError } from '../../base/game-error.js';
import { isRecord } from '../../base/values.js';
import { FACES, type Face } from '../../dice/faces.js';
import type { Action, Move, RollMove } from '../../state/actions.js';
import { apply } from '../../game/apply.js';
import { draftOf } from '../../state/draft.js';
import { legalMoves } from '../../queries/legal-moves.js';
import { playMove } from '../../game/play-move.js';
import { currentPlayer, type GameState } from '../../state/state.js';
import type { HogRules, PigRules } from '../../rules/types.js';
import { isDouble, judgePig } from '../../rulings/judge.js';
import { illegalMove } from '../bot-checks.js';
import { isRandomPlay } from '../bots.js';
import type { Strategy } from '../strategy.js';
import { rollOf, turnModelOf } from '../turn-model.js';

/** Told each state that the turn can lead to, with its chance. */
export type Reach = (next: GameState, chance: number) => void;

/** Follows the turn that starts in this state, and returns how many steps that took. */
export type FollowTurn = (start: GameState, strategy: Strategy, reach: Reach) => number;

/** A turn may roll on for ever. Past the target, it is dropped once a double cannot hold its chance. */
const NEGLIGIBLE = 1e-18;

function notExact(seat: number, why: string): GameError {
  const message = `Strategy ${seat + 1} ${why}, so it cannot be compared exactly. Use simulate.`;
  return new GameError('invalid_setup', message, { strategy: seat });
}

/** The same position after another history, which must make no difference to a move. */
function twinOf(state: GameState): GameState {
  const twin = draftOf(state);
  twin.revision += 1000;
  if (state.rules.rounds === null) twin.round += 101;
  twin.events = [...state.events];
  twin.players = state.players.map(({ name, id, team, score, opened, scorelessTurns, active }) => {
    return { name, id, team, score, opened, scorelessTurns: scorelessTurns > 0 ? 0 : 101, active };
  });
  return twin;
}

/** For trying a move out, where the dice do not matter. */
const roller = { roll: (count: number) => new Array<Face>(count).fill(3) };

/** The moves that the strategy may make here, all equally likely. */
function choicesOf(strategy: Strategy, state: GameState, twin: GameState): readonly Move[] {
  if (isRandomPlay(strategy)) return legalMoves(state);
  const player = state.current;
  const random = (): never => {
    throw notExact(player, 'draws random numbers');
  };
  const move = strategy(state, random);
  const tried = playMove(state, move, { player, roller });
  if (!tried.ok) throw illegalMove(tried.error, player, {});
  const again: unknown = strategy(twin, random);
  if (isRecord(again) && again.type === move.type && again.count === (move as RollMove).count) {
    return [move];
  }
  throw notExact(player, 'makes different moves at the same scores and turn total');
}

interface PigRoll {
  readonly action: Action<Face>;
  /** Orders the places of a turn: twice the points, and one more if the next roll is forced. */
  readonly advance: number;
  chance: number;
}

/** One roll of each kind. A bust advances 0. */
function pigRolls(rules: PigRules): PigRoll[] {
  const all = FACES.flatMap((one) => (rules.dice === 1 ? [[one]] : FACES.map((two) => [one, two])));
  const kinds = new Map<number | string, PigRoll>();
  for (const dice of all) {
    const points = judgePig(dice, rules);
    const isForced = rules.mustRollAfterDouble && isDouble(dice);
    const advance = typeof points === 'number' ? 2 * points + Number(isForced) : 0;
    const kind = kinds.get(advance || points) ?? {
      action: { type: 'roll', dice },
      advance,
      chance: 0,
    };
    kind.chance += 1 / all.length;
    kinds.set(advance || points, kind);
  }
  return [...kinds.values()];
}

/** A point in a turn, by the first way to it and, as a twin, by the last. */
interface Place {
  readonly order: number;
  readonly state: GameState;
  twinBefore: GameState;
  twinRoll: Action<Face> | null;
  chance: number;
}

function enqueue(
  places: Place[],
  from: Place,
  twin: GameState,
  roll: PigRoll,
  chance: number,
): void {
  const order = 2 * from.state.turn.points + roll.advance;
  let at = places.length;
  while (at > 0 && places[at - 1]!.order >= order) at--;
  const known = places[at];
  if (known?.order === order) {
    known.twinBefore = twin;
    known.twinRoll = roll.action;
    known.chance += chance;
  } else {
    const state = apply(from.state, roll.action);
    places.splice(at, 0, { order, state, twinBefore: twin, twinRoll: roll.action, chance });
  }
}

function followPig(rules: PigRules): FollowTurn {
  const rolls = pigRolls(rules);
  const safeRolls = rolls.filter(({ advance }) => advance > 0);
  const busts = rolls.filter(({ advance }) => advance === 0);
  return (start, strategy, reach) => {
    const needed = (rules.target ?? 0) - currentPlayer(start).score;
    const places: Place[] = [
      { order: 0, state: start, twinBefore: twinOf(start), twinRoll: null, chance: 1 },
    ];
    let rollsMade = 0;
    // Totals only rise, so all the ways to a place are known by the time that its turn comes.
    for (const place of places) {
      const { state, twinBefore, twinRoll } = place;
      const twin = twinRoll ? apply(twinBefore, twinRoll) : twinBefore;
      const choices = choicesOf(strategy, state, twin);
      const chance = place.chance / choices.length;
      for (const { type } of choices) {
        if (type === 'bank') reach(apply(state, { type }), chance);
        else if (chance > NEGLIGIBLE || state.turn.points < needed) {
          rollsMade += chance;
          for (const roll of safeRolls) enqueue(places, place, twin, roll, chance * roll.chance);
        }
      }
    }
    if (rollsMade === 0) return places.length;
    for (const { action, chance } of busts) reach(apply(start, action), rollsMade * chance);
    return places.length;
  };
}

function followHog(rules: HogRules): FollowTurn {
  const model = turnModelOf(rules);
  return (start, strategy, reach) => {
    const moves = choicesOf(strategy, start, twinOf(start)) as readonly RollMove[];
    const chances = new Float64Array(6 * moves.at(-1)!.count + 1);
    let bustChance = 0;
    for (const { count } of moves) {
      const { bust, groups } = rollOf(model, count);
      bustChance += bust / moves.length;
      for (const { chance, choices } of groups)
        chances[choices[0]!.points]! += chance / moves.length;
    }
    reach(apply(start, { type: 'enterBust' }), bustChance);
    chances.forEach((chance, points) => {
      if (chance > 0) reach(apply(start, { type: 'enterTurn', points }), chance);
    });
    return chances.length;
  };
}

export const turnFollower = (rules: PigRules | HogRules): FollowTurn =>
  rules.game === 'pig' ? followPig(rules) : followHog(rules);
