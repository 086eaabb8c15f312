import type { Face } from '../dice/faces.js';
import type { Rules, TenThousandRules } from '../rules/types.js';
import type { Action } from '../state/actions.js';
import { draftOf, turnOf, type Draft } from '../state/draft.js';
import { endTurn } from './end-turn.js';
import type { GameState } from '../state/state.js';
import { adjust, join, leave } from './table-changes.js';
import { rollHog } from './turns/hog.js';
import { rollPig } from './turns/pig.js';
import { exactPointsNeeded, keepDice, pickUp, rollTenThousand } from './turns/ten-thousand.js';

function roll(game: Draft, dice: readonly Face[]): void {
  const { rules } = game;
  game.events = [{ type: 'rolled', player: game.current, dice }];
  const outcome =
    rules.game === 'pig'
      ? rollPig(game, rules, dice)
      : rules.game === 'hog'
        ? rollHog(game, rules, dice)
        : rollTenThousand(game, rules, dice);
  if (outcome) endTurn(game, outcome, dice);
}

function perform(game: Draft, action: Action<Face>): void {
  switch (action.type) {
    case 'roll':
      return roll(game, action.dice);
    case 'keep': {
      const outcome = keepDice(game, game.rules as TenThousandRules, action.dice);
      if (outcome) endTurn(game, outcome);
      return;
    }
    case 'bank':
    case 'skip':
      return endTurn(game, action.type);
    case 'pickUp':
      return pickUp(game, game.offer!);
    case 'enterTurn':
      game.turn = turnOf(action.points, game.turn.diceLeft);
      return endTurn(game, action.points > exactPointsNeeded(game) ? 'overshoot' : 'bank');
    case 'enterBust':
      return endTurn(game, action.wipe ? 'wipe' : 'bust');
    case 'leave':
      return leave(game, action.player);
    case 'join':
      return join(game, action);
    case 'adjust':
      return adjust(game, action);
  }
}

/** The state after an action that has been read and found legal. Nothing here can fail. */
export function apply<R extends Rules>(state: GameState<R>, action: Action<Face>): GameState<R> {
  const game = draftOf(state);
  perform(game, action);
  return game;
}
