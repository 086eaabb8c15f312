// The referee's house rules. They are read afresh at every try, against a plain object of facts in
// which `undefined` is a fact that is not known.
import { countIn, sorted, total, without } from '../naive-scorer.js';
import { BOUND } from './table.js';

const DECIDING = ['bust', 'wipe', 'win', 'lose', 'reroll', 'safe', 'bank', 'refuse'];

const listOf = (value) => [value].flat();
const amountOf = (effect) => (typeof effect === 'string' ? [] : listOf(Object.values(effect)[0]));

export const hasEffect = (houseRules = [], name) =>
  houseRules.some((rule) => listOf(rule.do).includes(name));

/** How a rival column stands to the player's, which has just gone up; or nothing. */
function standingOf({ score: theirs }, score, scoreBefore) {
  if (!(score > scoreBefore)) return null;
  if (theirs === score) return 'level';
  if (theirs === scoreBefore) return 'wasLevel';
  return theirs < score && theirs > scoreBefore ? 'passed' : null;
}

/** `given` has what only the moment knows, and goes before what the game shows. */
function factsOf(game, { roll, ...given }) {
  const { turn, column, rivals } = game;
  const { score } = column;
  const { turnPoints = turn.points } = given;
  return {
    has: roll,
    diceRolled: roll?.length,
    sum: roll && total(roll),
    alike: roll && Math.max(...roll.map((die) => countIn(roll, die))),
    ...(!turn.isEntered && {
      diceLeft: game.diceNotAside(turn),
      rollNumber: turn.rolls,
      hotDice: turn.hotDice,
    }),
    pickedUp: turn.wasPickedUp,
    turnPoints,
    overPreviousTurn: turnPoints - game.previousBank,
    score,
    opened: column.opened,
    round: game.round,
    lead: rivals.length === 0 ? undefined : score - Math.max(...rivals.map((rival) => rival.score)),
    scoreIfBanked: score + turnPoints,
    lastTurn: turn.isLast,
    rival: rivals.map((rival) => standingOf(rival, score, given.scoreBefore)),
    ...given,
  };
}

function passes(fact, value, test) {
  if (fact === 'has') return without(value, test) !== null;
  if (typeof test !== 'object' || Array.isArray(test)) {
    return listOf(value).some((one) => listOf(test).includes(one));
  }
  const { min = -Infinity, max = Infinity, multipleOf = 1 } = test;
  return value >= min && value <= max && value % multipleOf === 0;
}

const allPass = (tests, facts) =>
  Object.entries(tests).every(([fact, test]) => passes(fact, facts[fact], test));

function isTried({ when = {}, unless = {}, do: effects }, facts) {
  const named = [
    ...Object.keys(when),
    ...Object.keys(unless),
    ...listOf(effects).flatMap(amountOf),
  ];
  return named.every((fact) => typeof fact === 'number' || facts[fact] !== undefined);
}

/** Counts one try, and says whether the rule acts. */
function acts({ name, when = {}, unless, times = 1, inARow = true }, facts, counts) {
  if (!allPass(when, facts) || (unless && allPass(unless, facts))) {
    if (inARow) counts.delete(name);
    return false;
  }
  const count = (counts.get(name) ?? 0) + 1;
  counts.set(name, count === times ? 0 : count);
  return count >= (times.min ?? times);
}

function changeScore(game, seat, score) {
  const { column } = game.seats[seat];
  const target = game.rules.target ?? Infinity;
  const isTooHigh = column === game.column ? game.isExact && score > target : score >= target;
  if (score <= column.score || !isTooHigh) game.add(score - column.score, 'houseRule', seat);
}

function apply(game, rule, facts) {
  const { turn } = game;
  const fits = (_, index) => listOf(rule.when.rival).includes(facts.rival[index]);
  const firstSeatOf = (column) => Math.min(...game.seatsOf([column]));
  const seats = rule.to ? sorted(game.rivals.filter(fits).map(firstSeatOf)) : [game.current];
  const setTurn = (points) => (turn.points = Math.max(0, Math.min(points, BOUND)));
  const setScores = (scoreOf) => {
    for (const seat of seats) changeScore(game, seat, scoreOf(game.seats[seat].column));
  };
  const effects = {
    mustRoll: () => (turn.isForced = true),
    addToTurn: (amount) => setTurn(turn.points + amount),
    multiplyTurn: (amount) => setTurn(turn.points * amount),
    setTurn,
    addToScore: (amount) => setScores(({ score }) => score + amount),
    setScore: (amount) => setScores(() => amount),
    loseLastBank: () => setScores(({ score, banks }) => score - (banks.pop() ?? 0)),
  };

  game.report('houseRule', { name: rule.name });
  const event = game.events.at(-1);
  for (const effect of listOf(rule.do)) {
    const amount = amountOf(effect).reduce(
      (product, factor) => product * (facts[factor] ?? factor),
      1,
    );
    effects[typeof effect === 'string' ? effect : Object.keys(effect)[0]]?.(amount);
  }
  event.turnPoints = turn.points;
}

const rulesOf = ({ rules }, moment) => (rules.houseRules ?? []).filter(({ on }) => on === moment);

/** Tries the rules of `roll`, `scored` or `turnEnd`, and gives the effect that decides, if any. */
export function tryRules(game, moment, given) {
  const { counts } = moment === 'turnEnd' ? game.column : game.turn;
  for (const rule of rulesOf(game, moment)) {
    const facts = factsOf(game, given);
    if (!isTried(rule, facts) || !acts(rule, facts, counts)) continue;
    apply(game, rule, facts);
    const last = listOf(rule.do).at(-1);
    if (DECIDING.includes(last)) return last;
  }
}

/** The first rule of `bank` or `pickUp` that refuses, if any. */
export const refusingRule = (game, moment, given) =>
  rulesOf(game, moment).find((rule) => {
    const facts = factsOf(game, given);
    return isTried(rule, facts) && acts(rule, facts, new Map());
  });
