import { isGameError, reduce } from 'bank-or-bust';

/** Dice from their digits: `dice('115')` is `[1, 1, 5]`. */
export const dice = (digits) => [...digits].map(Number);

const SCRIPT_ACTIONS = {
  roll: (digits) => ({ type: 'roll', dice: dice(digits) }),
  keep: (digits = '') => ({ type: 'keep', dice: dice(digits) }),
  bank: () => ({ type: 'bank' }),
  pickUp: () => ({ type: 'pickUp' }),
  skip: () => ({ type: 'skip' }),
  enter: (points) => ({ type: 'enterTurn', points: Number(points) }),
  bust: () => ({ type: 'enterBust' }),
  wipe: () => ({ type: 'enterBust', wipe: true }),
  leave: (seat) => ({ type: 'leave', player: Number(seat) }),
  join: (name, team) => ({ type: 'join', name, ...(team && { team }) }),
  adjust: (seat, score) => ({ type: 'adjust', player: Number(seat), score: Number(score) }),
};

/** Actions from a script such as `'roll 115234, keep 115, bank, enter 500, bust, leave 0'`. */
export const actionsOf = (script) =>
  script.split(',').map((step) => {
    const [verb, ...words] = step.trim().split(' ');
    return SCRIPT_ACTIONS[verb](...words);
  });

/** The state after some scripts (see {@link actionsOf}) or action objects. */
export const play = (state, ...steps) =>
  steps
    .flatMap((step) => (typeof step === 'string' ? actionsOf(step) : [step]))
    .reduce((current, action) => reduce(current, action), state);

export const scoresOf = (state) => state.players.map((player) => player.score);

/** The `GameError` that `run` throws, as `{ code, message, details }`. Anything else fails the test. */
export function errorOf(run) {
  try {
    run();
  } catch (error) {
    if (!isGameError(error)) throw error;
    return { code: error.code, message: error.message, details: error.details };
  }
  throw new Error('Expected a GameError, but nothing was thrown.');
}

export function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) {
    Object.values(value).forEach(deepFreeze);
    Object.freeze(value);
  }
  return value;
}

export const viaJson = (value) => JSON.parse(JSON.stringify(value));
