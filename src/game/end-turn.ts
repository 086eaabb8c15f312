import { NONE } from '../base/values.js';
import type { Face } from '../dice/faces.js';
import { activeSeatsOfColumn, seatsAfter, setColumn, sharesColumn } from '../state/columns.js';
import { setStage, type Draft } from '../state/draft.js';
import { checkTarget, finish, passDice } from './ending.js';
import { currentPlayer, type Turn } from '../state/state.js';
import type { Outcome } from './turns/outcome.js';

function countScorelessTurn(game: Draft): void {
  const { rules, current } = game;
  const { score, opened, scorelessTurns } = currentPlayer(game);
  const count = scorelessTurns + 1;
  if (rules.game === 'tenThousand' && rules.scorelessPenalty?.turns === count) {
    const after = score - rules.scorelessPenalty.points;
    setColumn(
      game,
      current,
      'penalty',
      rules.allowNegative ? after : Math.max(after, 0),
      opened,
      0,
    );
  } else {
    setColumn(game, current, 'penalty', score, opened, count);
  }
}

function giveToLowest(game: Draft, points: number, target: number): void {
  const scoreOf = (seat: number): number => game.players[seat]!.score;
  const lowest = seatsAfter(game.players, game.current).reduce((best, seat) =>
    scoreOf(seat) < scoreOf(best) ? seat : best,
  );
  const score = scoreOf(lowest) + points;
  if (score < target) setColumn(game, lowest, 'gift', score);
}

function settleColumns(game: Draft, outcome: Outcome, dice: readonly Face[]): void {
  const { rules, current: player, events } = game;
  const { points, kept } = game.turn;
  const { score } = currentPlayer(game);
  if (outcome === 'bank') {
    events.push({ type: 'banked', player, points });
    if (points > 0) return setColumn(game, player, 'bank', score + points, true, 0);
  } else if (outcome === 'skip') {
    events.push({ type: 'skipped', player, lost: points });
  } else if (outcome === 'overshoot') {
    events.push({ type: 'overshot', player, lost: points });
    if (rules.game === 'tenThousand' && rules.overshoot === 'toLowest') {
      giveToLowest(game, points, rules.target!);
    }
  } else {
    events.push({ type: 'busted', player, dice, kept, lost: points });
    if (outcome === 'wipe') setColumn(game, player, 'wipe', Math.min(score, 0));
    if (rules.game === 'hog') setColumn(game, player, 'bustScore', score + rules.bustScore);
  }
  countScorelessTurn(game);
}

/** Offers what a banked turn left to the next player, unless it was entered or they are a partner. */
function offerDice(game: Draft, banker: number, { points, diceLeft, kept }: Turn): void {
  const { rules, players, current } = game;
  if (rules.game !== 'tenThousand' || !rules.pickUp) return;
  // If the bank ended the game, the dice are still with the banker.
  if (kept.length === 0 || sharesColumn(players, banker, current)) return;
  game.offer = { points, diceLeft };
  setStage(game, 'fresh', kept);
}

/** Settles the current turn and passes the dice on. `dice` is the roll that ended it, if one did. */
export function endTurn(game: Draft, outcome: Outcome, dice: readonly Face[] = NONE): void {
  const { current, turn } = game;
  if (outcome === 'win')
    return finish(game, activeSeatsOfColumn(game.players, current), 'instantWin');
  settleColumns(game, outcome, dice);
  checkTarget(game);
  passDice(game);
  if (outcome === 'bank') offerDice(game, current, turn);
}
