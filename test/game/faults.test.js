// Faults that other implementations of these games have shipped. The unfair die is in test/dice.
import { createGame, presets, scoreRoll } from 'bank-or-bust';
import { expect, test } from 'vitest';
import { codeOf, play, scoresOf, tenThousand, viaJson } from './setup.js';

test('dead or unrolled dice cannot be kept', () => {
  for (const [roll, keep, code] of [
    ['roll 123466', 'keep 12', 'not_scoring'],
    ['roll 523466', 'keep 1', 'not_rolled'],
  ]) {
    const game = play(tenThousand(), roll);
    const copy = viaJson(game);
    expect(codeOf(game, keep)).toBe(code);
    expect(game).toEqual(copy);
  }
});

test('there is no bust test apart from the chart', () => {
  expect(play(tenThousand(), 'roll 111523, keep 1115, roll 12').phase).toBe('keep');
  expect(play(tenThousand(), 'roll 223344').phase).toBe('keep');
  expect(play(tenThousand({ scoring: { threePairs: null } }), 'roll 223344').current).toBe(1);
});

test('hot dice give six dice again and carry the total', () => {
  const game = play(tenThousand(), 'roll 111555, keep 111555');
  expect(game.turn).toMatchObject({ points: 1500, diceLeft: 6 });
});

test('actions out of order are refused', () => {
  expect(codeOf(tenThousand(), 'keep 1')).toBe('must_roll');
  expect(codeOf(play(tenThousand(), 'roll 111234, keep 111, roll 523'), 'bank')).toBe('must_keep');
  const bosRoll = play(tenThousand(), 'bust, roll 122346');
  expect(codeOf(bosRoll, { type: 'keep', dice: [1], player: 0 })).toBe('not_your_turn');
  expect(codeOf(play(tenThousand(), 'enter 10000, bust'), 'roll 122346')).toBe('game_over');
});

test('exactly the opening score opens, and a penalty back to 0 does not close', () => {
  const rules = { openingScore: 500, scorelessPenalty: { turns: 1, points: 500 } };
  const game = play(tenThousand(rules, [0]), 'roll 555234, keep 555, bank, bust');
  expect(scoresOf(game)).toEqual([0]);
  expect(scoresOf(play(game, 'roll 122346, keep 1, bank'))).toEqual([100]);
});

test('the last turns do not restart', () => {
  expect(play(tenThousand(), 'enter 10000, enter 10050')).toMatchObject({
    phase: 'over',
    winners: [1],
  });
});

test('ties are not settled by seat', () => {
  expect(play(tenThousand(), 'enter 10000, enter 10000').winners).toEqual([0, 1]);
});

test('leaving does not break the order', () => {
  const game = play(tenThousand({}, [0, 0, 0]), 'bust');
  expect(play(game, 'leave 0').current).toBe(1);
  expect(play(game, 'leave 1').current).toBe(2);
});

test('a game with its own chart does not change the default', () => {
  const own = tenThousand({ scoring: { singles: { 1: 7 }, threeOfAKind: { 1: 300 } } });
  expect(play(own, 'roll 111123, keep 111').turn.points).toBe(300);
  const usual = createGame('tenThousand', { players: 2 });
  expect(play(usual, 'roll 111123, keep 111').turn.points).toBe(1000);
  expect([scoreRoll([1]).points, presets.tenThousand.scoring.singles[1]]).toEqual([100, 100]);
});

test('numbers as text are refused, never joined', () => {
  expect(codeOf(tenThousand({}, [500, 0]), { type: 'enterTurn', points: '100' })).toBe(
    'invalid_action',
  );
});

test('a bust tells what happened', () => {
  const game = play(tenThousand(), 'roll 122346, keep 1, roll 64322');
  expect(game.events[1]).toEqual({
    type: 'busted',
    player: 0,
    dice: [6, 4, 3, 2, 2],
    kept: [[1]],
    lost: 100,
  });
});
