// What each end of the present turn is worth to its player: mostly the chance to win the game.
import { sum } from '../../base/values.js';
import { playsLaterThisRound } from '../../state/turn-order.js';
import { currentPlayer, type GameState, type Offer } from '../../state/state.js';
import { exactPointsNeeded } from '../../rulings/exact-target.js';
import {
  columnsOf,
  landingOutlook,
  pointsOutlook,
  raceOutlook,
  type Column,
  type Outlook,
} from './outlook.js';
import { bustScoreOf, isExact, minimumBankOf, type Pace } from './pace.js';
import { isLastTurn, playsSooner } from '../position.js';
import { RACE_TURNS, type Race } from './race.js';
import type { Payoff } from './turn-plan.js';

/** Where the estimates cannot tell two scores apart, the higher one is better by this little. */
const WORTH_OF_POINTS = 1e-6;
/** In mean turns, the gain up to which that worth grows about evenly. */
const POINTS_RANGE = 1000;

/** The turns that each column has left after this one, at most `limit(seat)` for each of its seats. */
function turnsLeft(state: GameState, columns: Column[], limit: (seat: number) => number): number[] {
  const roundsLeft = (state.rules.rounds ?? Infinity) - state.round;
  const ofSeat = (seat: number): number =>
    Math.min(limit(seat), roundsLeft + Number(playsLaterThisRound(state, seat)));
  return columns.map(({ seats }) => sum(seats.map(ofSeat)));
}

/** The turns left once the target has been reached, before this turn or by it. */
function finalTurnsLeft(state: GameState, columns: Column[]): number[] {
  const { rules, finalTurns, current } = state;
  const isOwed = (seat: number): boolean => {
    if (finalTurns) return finalTurns.includes(seat);
    if (rules.ending === 'finishRound') return playsLaterThisRound(state, seat);
    return rules.ending === 'lastTurn';
  };
  return turnsLeft(state, columns, (seat) => Number(seat !== current && isOwed(seat)));
}

/** The outlook while nobody has reached the target: a race if it is near, else a contest for points. */
function openOutlook(state: GameState, pace: Pace, race: Race | null, columns: Column[]): Outlook {
  const { rules } = state;
  const { grid, mean, handicap } = pace;
  const toGo = columns.map(
    ({ player }) =>
      (rules.target ?? Infinity) - player.score + handicap(player.opened, player.scorelessTurns),
  );
  const distances = toGo.map((points) => Math.ceil(points / grid.step));
  const roundsToGo = Math.min(
    ...columns.map(
      ({ seats }, index) =>
        (race?.meanTurns[distances[index]!] ?? toGo[index]! / mean) / seats.length,
    ),
  );
  const isRace =
    race !== null &&
    distances[0]! < race.meanTurns.length &&
    roundsToGo <= (rules.rounds ?? Infinity) - state.round &&
    // Rounded points say nothing true of which distances from an exact target are good ones.
    (isExact(rules) ? !pace.isRounded : roundsToGo * columns[0]!.seats.length <= RACE_TURNS / 2);
  if (isRace) {
    const inTable = distances.map((distance) => Math.min(distance, race.meanTurns.length - 1));
    return raceOutlook(state, pace, race, columns, inTable);
  }
  const turns = turnsLeft(state, columns, () => Math.max(roundsToGo, 1));
  return pointsOutlook(state, pace, columns, turns);
}

/** The column after a turn that banks nothing: its score and its run of such turns. */
function afterScoreless(state: GameState, score: number): [score: number, scorelessTurns: number] {
  const { rules } = state;
  const count = currentPlayer(state).scorelessTurns + 1;
  if (rules.game !== 'tenThousand' || rules.scorelessPenalty?.turns !== count) {
    return [score + bustScoreOf(rules), count];
  }
  return [Math.max(score - rules.scorelessPenalty.points, rules.allowNegative ? -Infinity : 0), 0];
}

export function stakesOf(state: GameState, pace: Pace, race: Race | null): Payoff {
  const { rules } = state;
  const { score: before, opened } = currentPlayer(state);
  const target = rules.target ?? Infinity;
  const columns = columnsOf(state);
  const isSolitaire = columns.length === 1;
  const isLast = isLastTurn(state) && !isSolitaire;
  const finalTurns = finalTurnsLeft(state, columns);
  const final = pointsOutlook(state, pace, columns, finalTurns);
  const atTarget =
    race && isExact(rules) ? landingOutlook(state, pace, race, columns, finalTurns) : final;
  const open = state.finalTurns ? final : openOutlook(state, pace, race, columns);

  function worth(score: number, handicap: number, offer: Offer | null): number {
    if (score >= target) return atTarget(score, handicap, offer);
    if (isLast) return open(score, handicap, offer);
    const isStuck = rules.rounds === null && pace.isDeadEnd(target - score);
    const gain = score - handicap - before;
    const forPoints = gain / (Math.abs(gain) + POINTS_RANGE * pace.mean);
    const chance = isStuck ? 0 : open(score, handicap, offer);
    return chance * (1 - WORTH_OF_POINTS) + forPoints * WORTH_OF_POINTS;
  }

  function worthOfNothing(from: number): number {
    const [score, scorelessTurns] = afterScoreless(state, from);
    return worth(score, pace.handicap(opened, scorelessTurns), null);
  }

  const isRivalNext =
    !isSolitaire && playsSooner(state, columns[1]!.seats[0]!, columns[0]!.seats[0]!);
  const leavesOffer = rules.game === 'tenThousand' && rules.pickUp && isRivalNext;

  function bank(points: number, diceLeft: number): number {
    if (!leavesOffer || diceLeft === 0) return worth(before + points, 0, null);
    // What one rival gains counts against the own score, the less the more rivals there are.
    const gift = isExact(rules) ? 0 : pace.gainOfOffer(points, diceLeft) / (columns.length - 1);
    return worth(before + points, gift, { points, diceLeft });
  }

  const openingScore = rules.game === 'tenThousand' && !opened ? rules.openingScore : 0;
  return {
    bank,
    mindsDice: leavesOffer,
    bust: worthOfNothing(before),
    wipe: worthOfNothing(Math.min(before, 0)),
    win: 1,
    least: Math.max(minimumBankOf(rules), openingScore),
    exact: exactPointsNeeded(state),
  };
}
