import { NONE } from '../../base/values.js';
import { chartOf } from '../../chart/cache.js';
import type { Face } from '../../dice/faces.js';
import { handOf } from '../../dice/hand.js';
import type { TenThousandRules } from '../../rules/types.js';
import { judgeTenThousand } from '../../scoring/judge.js';
import { setStage, turnOf, type Draft } from '../../state/draft.js';
import { currentPlayer, type GameState, type Offer } from '../../state/state.js';
import type { Outcome } from './outcome.js';

/** The turn total that lands on an exact target; `Infinity` if the target may be passed. */
export function exactPointsNeeded(state: GameState): number {
  const { rules } = state;
  const isExact = rules.game === 'tenThousand' && rules.overshoot !== 'allowed';
  return isExact ? rules.target! - currentPlayer(state).score : Infinity;
}

export function rollTenThousand(
  game: Draft,
  rules: TenThousandRules,
  dice: readonly Face[],
): Outcome | null {
  const { turn, internal } = game;
  const isFirstRoll = internal.stage === 'fresh' || internal.stage === 'pickedUp';
  const verdict = judgeTenThousand(handOf(dice), rules, isFirstRoll);
  const trayIsCleared = turn.diceLeft === rules.dice && turn.kept.length > 0;
  game.turn = turnOf(turn.points, turn.diceLeft, trayIsCleared ? NONE : turn.kept, dice);
  if (verdict !== 'keep') return verdict;
  game.phase = 'keep';
  game.offer = null;
  setStage(game, 'rolled');
  return null;
}

export function keepDice(
  game: Draft,
  rules: TenThousandRules,
  faces: readonly Face[],
): Outcome | null {
  const { turn, current: player } = game;
  const { dice, points, lines } = chartOf(rules).keepOf(handOf(faces))!;
  const hotDice = dice.length === turn.diceLeft;
  const diceLeft = hotDice ? rules.dice : turn.diceLeft - dice.length;
  // The empty tray is frozen, and spreading a frozen list is slow.
  const kept = turn.kept.length > 0 ? [...turn.kept, dice] : [dice];
  game.turn = turnOf(turn.points + points, diceLeft, kept);
  game.phase = 'roll';
  game.events = [{ type: 'kept', player, dice, points, lines }];
  if (game.turn.points > exactPointsNeeded(game)) return 'overshoot';
  if (hotDice) {
    game.events.push({ type: 'hotDice', player });
    if (rules.mustRollHotDice) setStage(game, 'forced');
  }
  return null;
}

export function pickUp(game: Draft, { points, diceLeft }: Offer): void {
  game.turn = turnOf(points, diceLeft, game.internal.offerKept);
  game.offer = null;
  setStage(game, 'pickedUp');
  game.events.push({ type: 'pickedUp', player: game.current, points, diceLeft });
}
