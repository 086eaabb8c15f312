// Whether the fields of a stored state agree with each other and with the rules. The reducer takes
// all of this for granted.
import { sum } from '../base/values.js';
import { chartOf } from '../chart/cache.js';
import { diceOf, handOf } from '../dice/hand.js';
import { activeSeats, activeSeatsOfColumn, seatsAfter, sharesColumn } from '../state/columns.js';
import { leaders, playsLaterThisRound } from '../game/ending.js';
import { currentPlayer, internalOf, type GameState, type Turn } from '../state/state.js';
import { exactPointsNeeded } from '../game/turns/ten-thousand.js';
import type { Path } from '../rules/issues.js';
import type { TenThousandRules } from '../rules/types.js';
import { fullSet, judgeTenThousand } from '../scoring/judge.js';
import { damaged } from './stored.js';

function demand(holds: unknown, path: Path, fault: string): asserts holds {
  if (!holds) throw damaged('state', `${path.join('.')} ${fault}.`, { path });
}

const same = (a: readonly number[], b: readonly number[]): boolean => a.join() === b.join();

const shareOneColumn = ({ players }: GameState, seats: readonly number[]): boolean =>
  seats.every((seat) => sharesColumn(players, seats[0]!, seat));

function checkPlayers(state: GameState): void {
  const { players, rules, revision, finalTurns } = state;
  const { since } = internalOf(state);
  const penalty = rules.game === 'tenThousand' ? rules.scorelessPenalty : null;
  const isExact = rules.game === 'tenThousand' && rules.overshoot !== 'allowed';
  const target = rules.target ?? Infinity;
  players.forEach((player, seat) => {
    const at = (key: string): Path => ['players', seat, key];
    const { id, score, scorelessTurns } = player;
    demand(
      id === null || players.findIndex((other) => other.id === id) === seat,
      at('id'),
      'is taken',
    );
    const partner = players.findIndex((_, other) => sharesColumn(players, seat, other));
    for (const key of ['score', 'opened', 'scorelessTurns'] as const) {
      demand(player[key] === players[partner]![key], at(key), 'differs from a partner’s');
    }
    demand(finalTurns || score < target, at('score'), 'is at the target, but finalTurns is null');
    demand(!isExact || score <= target, at('score'), 'is past an exact target');
    demand(!penalty || scorelessTurns < penalty.turns, at('scorelessTurns'), 'is past the penalty');
    demand(since[seat] === since[partner], ['internal', 'since', seat], 'differs from a partner’s');
    demand(since[seat]! <= revision, ['internal', 'since', seat], 'is later than revision');
  });
}

/** Who has won, if the game can have ended for its reason. */
function winnersByRules(state: GameState): readonly number[] | undefined {
  const { players, rules, current, round, finalTurns, endReason } = state;
  const active = activeSeats(players);
  if (active.length === 0) return endReason === 'abandoned' ? active : undefined;
  if (endReason === 'target' && finalTurns) return leaders(state);
  if (endReason === 'rounds' && round === rules.rounds) return leaders(state);
  if (endReason === 'lastStanding' && shareOneColumn(state, active)) {
    return shareOneColumn(state, [...players.keys()]) ? undefined : active;
  }
  const canWinAtOnce = rules.game === 'tenThousand' && rules.instantWin && players[current]!.active;
  if (endReason === 'instantWin' && canWinAtOnce) return activeSeatsOfColumn(players, current);
  return undefined;
}

function checkFinished(state: GameState): void {
  const winners = winnersByRules(state);
  demand(winners, ['endReason'], 'is not how this game can have ended');
  demand(same(state.winners, winners), ['winners'], 'are not those who won');
  demand(!state.finalTurns?.length, ['finalTurns'], 'must be empty once the game is over');
}

function checkOrderOfPlay(state: GameState): void {
  const { players, rules, current, finalTurns } = state;
  demand(state.endReason === null, ['endReason'], 'must be null until the game is over');
  demand(state.winners.length === 0, ['winners'], 'must be empty until the game is over');
  demand(currentPlayer(state).active, ['current'], 'is a player who has left');
  const isLastStanding =
    shareOneColumn(state, activeSeats(players)) && !shareOneColumn(state, [...players.keys()]);
  demand(!isLastStanding, ['phase'], 'must be "over" once all other columns have left');
  if (!finalTurns) return;

  const others = seatsAfter(players, current).slice(0, -1);
  const owed =
    rules.ending === 'finishRound'
      ? others.filter((seat) => playsLaterThisRound(state, seat))
      : others.slice(0, Math.max(finalTurns.length - 1, 0));
  const isInOrder = rules.ending !== 'immediate' && same(finalTurns, [current, ...owed]);
  demand(isInOrder, ['finalTurns'], 'are not the seats still to play');
}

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

function checkTurn(state: GameState): void {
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

function checkOffer(state: GameState): void {
  const { rules, phase, offer } = state;
  const { stage, offerKept: kept } = internalOf(state);
  if (!offer) return demand(kept.length === 0, ['internal', 'offerKept'], 'needs an offer');
  demand(rules.game === 'tenThousand' && rules.pickUp, ['offer'], 'needs rules with pickUp');
  demand(phase === 'roll' && stage === 'fresh', ['offer'], 'stands only at the start of a turn');
  checkTray(rules, { ...offer, kept, roll: null }, ['offer']);
}

/** Throws unless a state whose fields are each sound also makes sense as a whole. */
export function checkSense(state: GameState): void {
  demand(!state.finalTurns || state.rules.target !== null, ['finalTurns'], 'needs a target');
  checkPlayers(state);
  if (state.phase === 'over') checkFinished(state);
  else checkOrderOfPlay(state);
  checkTurn(state);
  checkOffer(state);
}
