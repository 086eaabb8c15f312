import { createGame, lastTurns, scoreToBeat } from 'bank-or-bust';
import { describe, expect, it } from 'vitest';
import { errorOf, play } from '../support/index.js';

const game = (overrides, players = 3, first = 0) =>
  createGame({ extends: 'tenThousand', target: 1000, ...overrides }, { players, first });

const PAIRS = ['x', 'y', 'x', 'y'].map((team, seat) => ({ name: `Seat ${seat}`, team }));

describe('lastTurns', () => {
  it.each([
    ['before the target is reached', game(), 'enter 950', []],
    ['everyone else, after the target', game(), 'bust, enter 1000', [2, 0]],
    ['fewer as they are played', game(), 'bust, enter 1000, bust', [0]],
    ['the player in mid-turn', game(), 'enter 1000, roll 123346', [1, 2]],
    ['the rest of the round', game({ ending: 'finishRound' }), 'bust, enter 1000', [2]],
    ['nobody before the last round', game({ rounds: 2 }), 'bust, bust', []],
    ['everyone in the last round', game({ rounds: 2 }, 3, 1), 'bust, bust, bust', [1, 2, 0]],
    ['nobody whom the last round cuts off', game({ rounds: 1 }), 'bust, enter 1000', [2]],
    ['nobody who has left', game({}, 4), 'enter 1000, leave 2', [1, 3]],
    ['nobody once it is over', game({ rounds: 1 }), 'bust, bust, bust', []],
  ])('lists %s', (_, start, script, seats) => {
    expect(lastTurns(play(start, script))).toEqual(seats);
  });
});

describe('scoreToBeat', () => {
  it('is null on an ordinary turn, after the game, and alone', () => {
    expect(scoreToBeat(play(game(), 'enter 950'))).toBeNull();
    expect(scoreToBeat(play(game(), 'enter 1000, bust, bust'))).toBeNull();
    expect(scoreToBeat(game({ rounds: 1 }, 1))).toBeNull();
  });

  it('follows the lead as it changes hands', () => {
    const reached = play(game(), 'bust, enter 300, enter 100, enter 1000');
    expect(scoreToBeat(reached)).toEqual({ score: 1000, seats: [0], needed: 700 });
    expect(scoreToBeat(play(reached, 'enter 900'))).toEqual({
      score: 1200,
      seats: [1],
      needed: 1100,
    });
    expect(scoreToBeat(play(reached, 'enter 700')).seats).toEqual([0, 1]);
  });

  it('leaves out partners, and players who have left', () => {
    const partners = play(game({}, PAIRS), 'enter 1000, enter 400');
    expect(scoreToBeat(partners)).toEqual({ score: 400, seats: [1, 3], needed: 0 });
    const deserted = play(game(), 'bust, bust, enter 200, enter 1000, leave 0');
    expect(scoreToBeat(deserted)).toEqual({ score: 200, seats: [2], needed: 200 });
  });

  it.each([
    ['shared', 'enter 100, enter 200, enter 400', 200],
    ['firstToReach', 'enter 100, enter 200, enter 400', 201],
    ['shared', 'enter 400, enter 400, bust', 0],
    ['firstToReach', 'enter 400, enter 400, bust', 1],
    ['firstToReach', 'bust, enter 400, enter 400', 0],
    ['firstToReach', 'bust, bust, bust', 0],
    ['firstToReach', 'enter 100, enter 400, bust', 0],
  ])('needs just enough to win, with ties %s after %s', (ties, script, needed) => {
    const state = play(game({ ties, rounds: 2 }), script, 'bust');
    const winnersAfter = (points) =>
      play(state, points ? `enter ${points}` : 'bust', 'bust').winners;
    expect(scoreToBeat(state).needed).toBe(needed);
    expect(winnersAfter(needed)).toContain(1);
    if (needed > 0) expect(winnersAfter(needed - 1)).not.toContain(1);
  });

  it('needs a point more if any level column has stood there longer', () => {
    const level = 'adjust 1 400, adjust 0 400, adjust 2 400';
    expect(scoreToBeat(play(game({ ties: 'firstToReach', rounds: 1 }), level)).needed).toBe(1);
  });

  it('refuses what is not a state, as lastTurns does', () => {
    expect(errorOf(() => scoreToBeat(null))).toEqual(errorOf(() => lastTurns(null)));
  });
});
