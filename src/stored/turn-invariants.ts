// Whether a stored state's turn under way, and the dice on offer, are ones that its rules can lead to.
import { sum } from '../base/values.js';
import { chartOf } from '../chart/cache.js';
import { diceOf, handOf } from '../dice/hand.js';
import type { Path } from '../rules/issues.js';
import type { TenThousandRules } from '../rules/types.js';
import { exactPointsNeeded } from '../rulings/exact-target.js';
import { fullSet, judgeTenThousand } from '../scoring/judge.js';
import { internalOf, type GameState, type Turn } from '../state/state.js';
import { demand, same } from './readers.js';

/** Checks a turn's keeps against its total and its dice. Returns whether they are hot dice. */
function checkTray(
  rules: TenThousandRules,
  { points, diceLeft, kept, roll }: Turn,
  path: Path,
): boolean {
  const worth = kept.map((dice) => {
    const keep = same(dice, diceOf(handOf(dice))) && chartOf(rules).keepOf(handOf(dice));
    demand(keep, path, 'has a keep that the chart does not allow');
    return keep.points;
  });
  demand(points >= sum(worth), path, 'has fewer points than its keeps are worth');
  demand(roll || kept.length > 0, path, 'is under way, but has neither a roll nor a keep');
  const keptCount = kept.flat().length;
  const isHot = keptCount === rules.dice && !roll;
  const due = isHot ? rules.dice : rules.dice - keptCount;
  demand(diceLeft === due, path, 'has dice left and dice kept that are not the full set');
  return isHot;
}

function checkTenThousandTurn(state: GameState, rules: TenThousandRules): void {
  const { turn } = state;
  const { stage } = internalOf(state);
  const isHot = checkTray(rules, turn, ['turn']);
  if (turn.roll) {
    demand(turn.roll.length === turn.diceLeft, ['turn', 'roll'], 'is not of the dice left');
    const verdict = judgeTenThousand(handOf(turn.roll), rules, turn.points === 0);
    demand(verdict === 'keep', ['turn', 'roll'], 'would have ended the turn');
  }
  const isPickedUp = stage === 'pickedUp' && rules.pickUp && !turn.roll;
  const due = isHot && rules.mustRollHotDice ? 'forced' : 'rolled';
  demand(isPickedUp || stage === due, ['internal', 'stage'], 'does not fit the turn');
  // Points that were picked up may be past the target until the next keep.
  const isPast = turn.points > exactPointsNeeded(state);
  const mayBePast = isPickedUp || (rules.pickUp && turn.roll);
  demand(!isPast || mayBePast, ['turn', 'points'], 'is past an exact target');
}

export function checkTurn(state: GameState): void {
  const { rules, phase, turn } = state;
  const { stage } = internalOf(state);
  demand((phase === 'keep') === !!turn.roll, ['turn', 'roll'], 'does not fit the phase');
  if (stage === 'fresh') {
    const isEmpty = turn.points === 0 && !turn.roll && turn.kept.length === 0;
    const diceLeft = phase === 'over' ? 0 : fullSet(rules);
    return demand(isEmpty && turn.diceLeft === diceLeft, ['turn'], 'must be as yet unplayed');
  }
  demand(phase !== 'over' && rules.game !== 'hog', ['internal', 'stage'], 'must be "fresh"');
  if (rules.game === 'tenThousand') return checkTenThousandTurn(state, rules);

  const isPigTurn = turn.points > 0 && turn.diceLeft === rules.dice && !turn.roll;
  demand(isPigTurn && turn.kept.length === 0, ['turn'], 'is not a turn of Pig under way');
  const isForced = stage === 'forced' && rules.mustRollAfterDouble && rules.dice === 2;
  demand(isForced || stage === 'rolled', ['internal', 'stage'], 'does not fit the turn');
}

export function checkOffer(state: GameState): void {
  const { rules, phase, offer } = state;
  const { stage, offerKept: kept } = internalOf(state);
  if (!offer) return demand(kept.length === 0, ['internal', 'offerKept'], 'needs an offer');
  demand(rules.game === 'tenThousand' && rules.pickUp, ['offer'], 'needs rules with pickUp');
  demand(phase === 'roll' && stage === 'fresh', ['offer'], 'stands only at the start of a turn');
  checkTray(rules, { ...offer, kept, roll: null }, ['offer']);
}
