// The one check of whether something may be done now. Its order is that of the error codes.
import { refusal, type Refusal } from '../base/game-error.js';
import { show } from '../base/values.js';
import { chartOf } from '../chart/cache.js';
import type { Face } from '../dice/faces.js';
import { contains, handOf } from '../dice/hand.js';
import { canWipe, refuseDiceCount } from '../scoring/judge.js';
import type { Action, RollMove, TurnAction } from '../state/actions.js';
import { currentPlayer, internalOf, type GameState } from '../state/state.js';
import { refuseTableChange } from './table-changes.js';
import { exactPointsNeeded } from './turns/ten-thousand.js';

/** An action, or a roll whose dice have not been drawn yet. */
export type Attempt = Action<Face> | (RollMove & TurnAction<'roll'>);

const notInThisGame = (what: string): Refusal =>
  refusal('not_in_this_game', `These rules have no ${what}.`);

const mustKeep = (): Refusal => refusal('must_keep', 'Keep some scoring dice first.');

const mustRoll = (verb: string): Refusal =>
  refusal('must_roll', `Roll the dice before you ${verb}.`);

function refuseRoll({ phase, rules, turn }: GameState, count: number): Refusal | null {
  if (phase === 'keep') return mustKeep();
  return refuseDiceCount(count, rules.game === 'hog' ? 1 : turn.diceLeft, turn.diceLeft);
}

function refuseKeep({ rules, turn: { roll } }: GameState, dice: readonly Face[]): Refusal | null {
  if (rules.game !== 'tenThousand') return notInThisGame('keeping of dice');
  if (!roll) return mustRoll('keep any');
  if (dice.length > roll.length || !contains(handOf(roll), handOf(dice))) {
    const message = `Keep only dice that were rolled: ${roll.join(' ')}.`;
    return refusal('not_rolled', message, { roll: [...roll] });
  }
  if (dice.length > 0 && chartOf(rules).keepOf(handOf(dice))) return null;
  return refusal('not_scoring', 'Keep at least one die, and only dice that score.', { dice });
}

/** The opening score and the minimum, which a total that lands on an exact target is spared. */
function refuseSmallBank(state: GameState, points: number): Refusal | null {
  const { rules } = state;
  if (rules.game !== 'tenThousand' || points >= exactPointsNeeded(state)) return null;
  const isOpening = points < rules.openingScore && !currentPlayer(state).opened;
  const needed = isOpening ? rules.openingScore : rules.minimumBank;
  if (points >= needed) return null;
  return refusal(
    isOpening ? 'below_opening_score' : 'below_minimum',
    `${isOpening ? 'Your first' : 'Every'} bank must be at least ${needed}; you have ${points}.`,
    { needed, points },
  );
}

export function refuseBank(state: GameState): Refusal | null {
  const { rules, turn } = state;
  if (rules.game === 'hog') return notInThisGame('banking: a throw banks itself');
  if (state.phase === 'keep') return mustKeep();
  const { stage } = internalOf(state);
  const mayStop =
    stage === 'rolled' ||
    (stage === 'fresh' && rules.game === 'pig') ||
    (stage === 'forced' && turn.points === exactPointsNeeded(state));
  if (mayStop) return refuseSmallBank(state, turn.points);
  if (stage !== 'forced') return mustRoll('bank');
  const cause = rules.game === 'pig' ? 'a double' : 'hot dice';
  return refusal('must_roll', `After ${cause} you must roll again before you bank.`);
}

export function refusePickUp({ rules, phase, offer }: GameState): Refusal | null {
  if (rules.game !== 'tenThousand' || !rules.pickUp) return notInThisGame('picking up');
  if (phase === 'keep') return mustKeep();
  return offer ? null : refusal('no_offer', 'There are no dice to pick up.');
}

function refuseEntry(state: GameState): Refusal | null {
  if (internalOf(state).stage === 'fresh') return null;
  return refusal('turn_started', 'A turn can be entered only before it has started.');
}

export function refuse(state: GameState, attempt: Attempt): Refusal | null {
  const { revision, current } = state;
  if (attempt.revision !== undefined && attempt.revision !== revision) {
    return refusal('stale_action', 'The game has moved on since this was sent.', { revision });
  }
  if (state.phase === 'over') return refusal('game_over', 'The game is over.');
  if (attempt.type === 'leave' || attempt.type === 'join' || attempt.type === 'adjust') {
    return refuseTableChange(state, attempt);
  }
  if (attempt.player !== undefined && attempt.player !== current) {
    const message = `It is not your turn: ${show(currentPlayer(state).name)} is to play.`;
    return refusal('not_your_turn', message, { current });
  }
  switch (attempt.type) {
    case 'roll':
      return refuseRoll(state, 'dice' in attempt ? attempt.dice.length : attempt.count);
    case 'keep':
      return refuseKeep(state, attempt.dice);
    case 'bank':
      return refuseBank(state);
    case 'pickUp':
      return refusePickUp(state);
    case 'enterTurn':
      return refuseEntry(state) ?? refuseSmallBank(state, attempt.points);
    case 'enterBust':
      return attempt.wipe && !canWipe(state.rules) ? notInThisGame('wipe') : refuseEntry(state);
    case 'skip':
      return null;
  }
}
