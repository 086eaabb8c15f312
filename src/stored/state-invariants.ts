// Whether the fields of a stored state agree with each other and with the rules. The reducer takes
// all of this for granted.
import type { Path } from '../rules/issues.js';
import { exactTarget } from '../rulings/exact-target.js';
import { reachesTarget } from '../rulings/score-bounds.js';
import { columnOf } from '../state/columns.js';
import { internalOf, type GameState } from '../state/state.js';
import { checkEnding } from './ending-invariants.js';
import { demand } from './readers.js';
import { checkOffer, checkTurn } from './turn-invariants.js';

function checkPlayers(state: GameState): void {
  const { players, rules, revision, finalTurns } = state;
  const { since } = internalOf(state);
  const penalty = rules.game === 'tenThousand' ? rules.scorelessPenalty : null;
  players.forEach((player, seat) => {
    const at = (key: string): Path => ['players', seat, key];
    const { id, score, scorelessTurns } = player;
    demand(
      id === null || players.findIndex((other) => other.id === id) === seat,
      at('id'),
      'is taken',
    );
    const partner = columnOf(players, seat);
    for (const key of ['score', 'opened', 'scorelessTurns'] as const) {
      demand(player[key] === players[partner]![key], at(key), 'differs from a partner’s');
    }
    demand(
      finalTurns || !reachesTarget(rules, score),
      at('score'),
      'is at the target, but finalTurns is null',
    );
    demand(score <= exactTarget(rules), at('score'), 'is past an exact target');
    demand(!penalty || scorelessTurns < penalty.turns, at('scorelessTurns'), 'is past the penalty');
    demand(since[seat] === since[partner], ['internal', 'since', seat], 'differs from a partner’s');
    demand(since[seat]! <= revision, ['internal', 'since', seat], 'is later than revision');
  });
}

/** Throws unless a state whose fields are each sound also makes sense as a whole. */
export function checkInvariants(state: GameState): void {
  demand(!state.finalTurns || state.rules.target !== null, ['finalTurns'], 'needs a target');
  checkPlayers(state);
  checkEnding(state);
  checkTurn(state);
  checkOffer(state);
}
