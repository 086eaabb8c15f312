// Estimates of the chance to win once the present turn is over, by the score that it leaves. Each takes
// the other columns as playing on by themselves, so its cost hardly grows with the table.
import { sharesColumn } from '../../state/columns.js';
import { playsLaterThisRound } from '../../state/turn-order.js';
import type { GameState, Offer, Player } from '../../state/state.js';
import { isExact, type Pace } from './pace.js';
import { playsSooner, shareOfTie } from '../position.js';
import { RACE_TURNS, type Race } from './race.js';

/** A column that is still playing. The current player's comes first in a list of them. */
export interface Column {
  readonly player: Player;
  /** In the order in which they play next, so the current seat is last. */
  readonly seats: readonly number[];
}

/** `handicap` is in points. `offer` is what the next player may pick up. */
export type Outlook = (score: number, handicap: number, offer: Offer | null) => number;

/** Makes a logistic curve match the normal one. */
const LOGISTIC_SCALE = 1.7;
/** When two columns reach the target within a turn of each other, how often the later one wins. */
const OVERTAKE = 0.5;
/** Without a rival in sight, what makes an earlier finish the better one. */
const IMPATIENCE = 0.97;
const NEGLIGIBLE = 1e-7;

export function columnsOf({ players, current }: GameState): Column[] {
  const columns = [{ player: players[current]!, seat: current, seats: [] as number[] }];
  for (let offset = 1; offset <= players.length; offset++) {
    const seat = (current + offset) % players.length;
    if (!players[seat]!.active) continue;
    const column = columns.find((other) => sharesColumn(players, other.seat, seat));
    if (column) column.seats.push(seat);
    else columns.push({ player: players[seat]!, seat, seats: [seat] });
  }
  return columns;
}

/** The own column has played its last turn, and wins unless a rival with turns left passes it. */
function holdOutlook(state: GameState, pace: Pace, columns: Column[], turns: number[]): Outlook {
  const { chanceToMake, mean } = pace;
  return (score, _, offer) => {
    let chance = 1;
    for (let index = 1; index < columns.length && chance > 0; index++) {
      const { player, seats } = columns[index]!;
      const lead = score - player.score;
      if (lead < 0) return 0;
      if (turns[index] === 0) {
        if (lead === 0) chance *= shareOfTie(state, seats[0]!, score);
        continue;
      }
      const toTie = lead - (turns[index]! - 1) * mean;
      const needed = state.rules.ties === 'shared' ? toTie : toTie + 1;
      const fresh = (chanceToMake(needed) + chanceToMake(toTie + 1)) / 2;
      const pickedUp =
        offer && index === 1 ? chanceToMake(needed - offer.points, offer.diceLeft) : 0;
      chance *= 1 - Math.max(fresh, pickedUp);
    }
    return chance;
  };
}

/** The own column is on an exact target, where a rival with a turn left can at best draw level. */
export function landingOutlook(
  state: GameState,
  pace: Pace,
  race: Race,
  columns: Column[],
  turns: number[],
): Outlook {
  const { target, ties } = state.rules;
  const drawsLevel = ({ player }: Column, index: number): number => {
    if (index === 0 || ties !== 'shared') return 0;
    const doneAfter = race.doneAfter[Math.ceil((target! - player.score) / pace.grid.step)];
    return doneAfter?.[turns[index]!] ?? 0;
  };
  const chance = columns.map(drawsLevel).reduce((share, level) => share * (1 - level / 2), 1);
  return () => chance;
}

/** Each column has a known number of turns left, and the highest score then wins. */
export function pointsOutlook(
  state: GameState,
  pace: Pace,
  columns: Column[],
  turns: number[],
): Outlook {
  if (turns[0] === 0) return holdOutlook(state, pace, columns, turns);
  const { mean, deviation, handicap } = pace;
  const rivals = columns.slice(1).map(({ player }, index) => {
    const left = turns[index + 1]!;
    const cost = left > 0 ? handicap(player.opened, player.scorelessTurns) : 0;
    return {
      level: player.score - cost + mean * (left - turns[0]!),
      slope: LOGISTIC_SCALE / (deviation * Math.sqrt(left + turns[0]!)),
    };
  });
  return (score, cost) =>
    1 /
    rivals.reduce((odds, { level, slope }) => odds + Math.exp(slope * (level - score + cost)), 1);
}

/** The chance of winning if the own column reaches the target in its next turn, the one after, …. */
function winsByTurn(
  state: GameState,
  race: Race,
  columns: Column[],
  distances: number[],
): number[] {
  const { rules } = state;
  // An exact target can only be equalled, which is of use only if ties are shared.
  const ending = isExact(rules) && rules.ties !== 'shared' ? 'immediate' : rules.ending;
  const ownSeats = columns[0]!.seats;
  const isAlone = distances
    .slice(1)
    .every((distance) => race.meanTurns[distance]! > RACE_TURNS / 2);
  const wins: number[] = [];
  for (
    let turn = 0, chance = 1;
    turn < RACE_TURNS && chance > NEGLIGIBLE * (wins[0] ?? 0);
    turn++
  ) {
    const laps = Math.floor(turn / ownSeats.length);
    const own = ownSeats[turn % ownSeats.length]!;
    chance = isAlone ? IMPATIENCE ** (turn + 1) : 1;
    for (let index = 1; index < columns.length; index++) {
      const { seats } = columns[index]!;
      const doneAfter = race.doneAfter[distances[index]!]!;
      const done = (turns: number): number => doneAfter[Math.min(Math.max(turns, 0), RACE_TURNS)]!;
      // The rival's turns before the own one, and how many on either side of it make a close finish.
      let played = laps * seats.length;
      let [behind, ahead] = ending === 'lastTurn' ? [seats.length, seats.length] : [0, 0];
      for (const seat of seats) {
        if (playsSooner(state, seat, own)) played++;
        if (ending !== 'finishRound') continue;
        if (playsLaterThisRound(state, seat, own)) ahead++;
        else behind++;
      }
      const overtaken = OVERTAKE * (done(played + ahead) - done(played));
      const overtakes = OVERTAKE * (done(played) - done(played - behind));
      chance *= 1 - done(played) - overtaken + overtakes;
    }
    wins.push(chance);
  }
  return wins;
}

/** The game is a race to the target. `distances` are the columns', and must be in the race's tables. */
export function raceOutlook(
  state: GameState,
  { grid: { step } }: Pace,
  race: Race,
  columns: Column[],
  distances: number[],
): Outlook {
  const wins = winsByTurn(state, race, columns, distances);
  const farthest = race.doneAfter.length - 1;
  const known = new Float64Array(farthest + 1).fill(-1);
  const chanceFrom = (distance: number): number => {
    if (known[distance]! >= 0) return known[distance]!;
    const done = race.doneAfter[distance]!;
    let chance = 0;
    for (let turn = 0; turn < wins.length; turn++) {
      chance += (done[turn + 1]! - done[turn]!) * wins[turn]!;
    }
    return (known[distance] = chance);
  };
  return (score, handicap) => {
    const rows = Math.ceil((state.rules.target! - score) / step) + handicap / step;
    const distance = Math.min(rows, farthest);
    const whole = Math.floor(distance);
    const near = chanceFrom(whole);
    return whole === distance ? near : near + (distance - whole) * (chanceFrom(whole + 1) - near);
  };
}
