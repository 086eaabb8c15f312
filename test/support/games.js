// Generators of tables and of played games. What can be played depends on the state, so a game's
// actions are drawn as it goes, from a seed that fast-check picks.
import { createGame, legalMoves, tryReduce } from 'bank-or-bust';
import fc from 'fast-check';
import { createRandom, drawDice } from './random.js';
import { anyRules } from './rules.js';

const NAMES = ['Ann', 'Bo', 'Cy', 'Ann', '', '__proto__', '<i>Zoë</i> | 🎲'];
const TEAMS = ['red', 'blue', '__proto__'];

/** The options that make a generator reach everything. Without them it keeps to what 1.0.0 has. */
export const EVERYTHING = { moreOptions: true, houseRules: true, moreActions: true };

/** The options of `createGame` for these rules: partners, ids, head starts and a first seat. */
export function anyTable(rules, { minPlayers = 1, maxPlayers = 5, partners = true } = {}) {
  const seat = fc.record({
    name: fc.constantFrom(...NAMES),
    hasId: fc.boolean(),
    team: partners ? fc.constantFrom(null, null, null, ...TEAMS) : fc.constant(null),
    score: fc.option(fc.nat((rules.target ?? 100) - 1), { freq: 2, nil: 0 }),
  });
  const seats = fc.array(seat, { minLength: minPlayers, maxLength: maxPlayers, size: 'max' });
  return fc.tuple(seats, fc.nat(99)).map(([drawn, first]) => ({
    players: drawn.map(({ name, hasId, team, score }, index) => ({
      name,
      ...(hasId && { id: `id${index}` }),
      ...(team !== null && { team }),
      score: onTheChart(rules, team === null ? score : drawn.find((p) => p.team === team).score),
    })),
    first: first % drawn.length,
  }));
}

/** Rounded so that exact targets and level columns stay within reach. */
const onTheChart = (rules, score) => (rules.game === 'tenThousand' ? score - (score % 50) : score);

/**
 * `{ rules, table, seed, moreActions }`: all that {@link attemptsOf} needs. It takes `rules`, a
 * generator, or else the options of {@link anyRules}; those of {@link anyTable}; and `moreActions`.
 */
export const anyGame = ({ moreActions = false, ...options } = {}) =>
  (options.rules ?? anyRules(options)).chain((drawn) =>
    fc.record({
      rules: fc.constant(drawn),
      table: anyTable(drawn, options),
      seed: fc.noShrink(fc.noBias(fc.integer())),
      moreActions: fc.constant(moreActions),
    }),
  );

/** Indexes into the roll of dice that show these faces, not always the first that do. */
function drawPlaces(roll, dice, random) {
  const at = [];
  for (const face of dice) {
    at.push(
      random.pick([...roll.keys()].filter((index) => roll[index] === face && !at.includes(index))),
    );
  }
  return at;
}

/** Dice of which most show a face that was set aside, as hot dice and `addToSets` need. */
function drawLuckyDice(count, { kept }, random) {
  const faces = [...kept.flat(), 1, 5];
  return drawDice(count, random).map((face) => (random.oneIn(4) ? face : random.pick(faces)));
}

/** An even choice among the moves would seldom lead to hot dice, or to a pick-up of them. */
function drawGreedyMove(moves, { turn }, random) {
  const keeps = moves.filter(({ type }) => type === 'keep');
  if (keeps.length > 0) return keeps.reduce((a, b) => (b.dice.length > a.dice.length ? b : a));
  const move = moves.find(({ type }) => type === 'pickUp') ?? random.pick(moves);
  return move.type === 'roll' ? { ...move, dice: drawLuckyDice(move.count, turn, random) } : move;
}

/**
 * One of the moves that `legalMoves` lists, as an action. With `moreActions`, a keep may be by `at`,
 * and half the moves of 10,000 are greedy.
 */
export function drawMove(state, random, { moreActions = false } = {}) {
  const moves = legalMoves(state);
  const move =
    moreActions && state.rules.game === 'tenThousand' && random.oneIn(2)
      ? drawGreedyMove(moves, state, random)
      : random.pick(moves.length > 20 && !random.oneIn(8) ? moves.slice(0, 6) : moves);
  if (moreActions && move.type === 'keep' && random.oneIn(2)) {
    return { type: 'keep', at: drawPlaces(state.turn.roll, move.dice, random) };
  }
  if (move.type !== 'roll') return move;
  return { type: 'roll', dice: move.dice ?? drawDice(move.count, random) };
}

function drawOneOfMoreActions({ players, turn }, { below, oneIn, pick }) {
  const player = below(players.length + 1);
  if (oneIn(25)) return { type: 'end' };
  if (turn.roll && oneIn(2))
    return { type: 'keep', at: [...turn.roll.keys()].filter(() => oneIn(2)) };
  return oneIn(3) ? { type: 'rename', player, name: pick(NAMES) } : { type: 'rejoin', player };
}

/**
 * An action that is well formed, and may or may not be allowed now.
 * With `moreActions`, it may also be `end`, `rename`, `rejoin` or a keep by `at`.
 */
export function drawAction(state, random, { moreActions = false } = {}) {
  // An offer is gone at the next roll, so a house rule's refusal of it would hardly be met.
  if (moreActions && state.offer && random.oneIn(2)) return { type: 'pickUp' };
  if (moreActions && random.oneIn(5)) return drawOneOfMoreActions(state, random);
  const { rules, players, current, turn, revision } = state;
  const { below, oneIn, pick } = random;
  const target = rules.target ?? 100;
  const gap = Math.min(Math.max(target - players[current].score, 1), 1e6);
  const player = below(players.length + 1);
  const level = Math.max(-1e6, Math.min(pick(players).score, 1e6));
  const score = pick([0, level, onTheChart(rules, below(target)), target - 1, target, -50]);
  const action = pick([
    () => ({ type: 'roll', dice: drawDice(oneIn(2) ? 1 + below(7) : turn.diceLeft, random) }),
    () => ({ type: 'keep', dice: (turn.roll ?? [1, 5]).filter(() => oneIn(2)) }),
    () => ({ type: 'keep', dice: drawDice(1 + below(3), random) }),
    () => ({ type: 'bank' }),
    () => ({ type: 'pickUp' }),
    () => ({ type: 'skip' }),
    () => ({
      type: 'enterTurn',
      points: pick([gap, gap + 50, 1 + below(gap), 50 + 50 * below(9)]),
    }),
    () => (oneIn(3) ? { type: 'enterBust', wipe: oneIn(2) } : { type: 'enterBust' }),
    () => (oneIn(2) ? { type: 'leave', player } : { type: 'skip' }),
    () => ({
      type: 'join',
      name: pick(NAMES),
      ...(oneIn(3) && { id: `id${below(8)}` }),
      ...(oneIn(2) && { team: pick(TEAMS) }),
      ...(oneIn(3) && { score }),
    }),
    () => ({ type: 'adjust', player, score }),
  ])();
  if (oneIn(8)) action.revision = revision + below(2);
  if (oneIn(8) && action.type !== 'join') action.player ??= pick([current, player]);
  return action;
}

/**
 * Plays a game from {@link anyGame}, and yields `{ before, action, result }` for each attempt,
 * where `result` is that of `tryReduce`. It stops at the game's end, or after `maxAttempts`.
 * With `movesOnly`, all actions come from `legalMoves`; else a quarter are any action, legal or not.
 */
export function* attemptsOf(game, { maxAttempts = 150, movesOnly = false } = {}) {
  const random = createRandom(game.seed);
  let before = createGame(game.rules, game.table);
  for (let count = 0; count < maxAttempts && before.phase !== 'over'; count++) {
    const action = (!movesOnly && random.oneIn(4) ? drawAction : drawMove)(before, random, game);
    const result = tryReduce(before, action);
    yield { before, action, result };
    if (result.ok) before = result.state;
  }
}

/**
 * `{ rules, table, attempts, actions, states }`: `actions` are the attempts that were accepted, and
 * `states[i]` is the state after `i` of them. Most games are played to their end.
 * It takes the options of {@link anyGame} and of {@link attemptsOf}.
 */
export const anyPlayedGame = (options = {}) =>
  anyGame(options).map((game) => {
    const attempts = [...attemptsOf(game, options)];
    const accepted = attempts.filter(({ result }) => result.ok);
    return {
      ...game,
      attempts,
      actions: accepted.map(({ action }) => action),
      states: [attempts[0].before, ...accepted.map(({ result }) => result.state)],
      // A failure prints what reproduces the game, not its hundred states.
      [fc.toStringMethod]: () => JSON.stringify(game),
    };
  });
