// Plays seeded games on any release of the library, so that two releases can be compared. A fixture
// holds what 1.0.0 made of them, so nothing here may change, and it uses none of the generators.
import { createHash } from 'node:crypto';

const PLAYERS = [
  ['Ann'],
  ['Ann', 'Bo'],
  ['Ann', 'Bo', { name: 'Cy', id: 'c', score: 10 }],
  ['Ann', 'Bo', 'Cy', 'Di'].map((name, seat) => ({ name, team: `team ${seat % 2}` })),
];

function choicesOf(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

function otherAction({ players, rules }, below) {
  const step = rules.game === 'tenThousand' ? 50 : 1;
  const player = below(players.length);
  return [
    { type: 'bank' },
    { type: 'pickUp' },
    { type: 'keep', dice: [1 + below(6)] },
    { type: 'skip' },
    { type: 'enterTurn', points: step * (1 + below(20)) },
    { type: 'enterBust', wipe: below(2) === 0 },
    { type: 'adjust', player, score: step * below(20) },
    below(2) === 0 ? { type: 'leave', player } : { type: 'join', name: 'Eve' },
  ][below(8)];
}

/** `{ steps, save }`: the state, or the code of the refusal, after each step of a match. */
export function playSeeded(library, rules, seed) {
  const below = choicesOf(seed);
  const players = PLAYERS[seed % PLAYERS.length];
  const match = library.createMatch(
    { extends: rules },
    { players, first: below(players.length), seed },
  );
  const steps = [match.state];
  while (steps.length < 120 && match.state.phase !== 'over') {
    const moves = library.legalMoves(match.state).slice(0, 6);
    try {
      if (below(20) === 0) match.undo();
      else if (below(6) === 0) match.dispatch(otherAction(match.state, below));
      else match.play(moves[below(moves.length)]);
      steps.push(match.state);
    } catch (error) {
      if (!library.isGameError(error)) throw error;
      steps.push(error.code);
    }
  }
  return { steps, save: match.save() };
}

export const withoutInternal = (step) => (step.internal ? { ...step, internal: undefined } : step);

/** Of the text of each state but for `internal`, each refusal's code, and the save. */
export const digestOf = ({ steps, save }) =>
  createHash('sha256')
    .update(JSON.stringify([steps.map(withoutInternal), save]))
    .digest('hex')
    .slice(0, 12);
