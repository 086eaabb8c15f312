// The endings that can go on: `untilUnbeaten` and `playOff`.
import { lastTurns, scoreToBeat } from 'bank-or-bust';
import { describe, expect, test } from 'vitest';
import { codeOf, eventTypes, pig, play, tenThousand } from './setup.js';

describe('untilUnbeaten', () => {
  const game = play(pig({ ending: 'untilUnbeaten' }, [0, 0, 0]), 'enter 100');

  test('a new leader gives everyone else another turn', () => {
    expect(lastTurns(game)).toEqual([1, 2]);
    const beaten = play(game, 'enter 101');
    expect(lastTurns(beaten)).toEqual([2, 0]);
    expect(eventTypes(beaten)).not.toContain('targetReached');
    expect(play(beaten, 'skip, skip')).toMatchObject({ winners: [1], endReason: 'target' });
  });

  test('drawing level does not', () => {
    expect(play(game, 'enter 100, skip').winners).toEqual([0, 1]);
  });

  test('nor does a partner who adds to a lead', () => {
    const teams = pig({ ending: 'untilUnbeaten' }, ['x', 0, 'x']);
    expect(play(teams, 'enter 100, skip, enter 5').winners).toEqual([0, 2]);
  });

  test('the last round still ends the game', () => {
    const short = pig({ ending: 'untilUnbeaten', rounds: 1 });
    expect(play(short, 'enter 100, enter 101')).toMatchObject({
      winners: [1],
      endReason: 'rounds',
    });
  });
});

describe('playOff', () => {
  const table = (seats) => pig({ ties: 'playOff', rounds: 1 }, seats);
  const level = play(table([0, 0, 0, 0]), 'enter 9, enter 9, enter 5, enter 9');

  test('level leaders alone play on, going round from the last to play', () => {
    expect(level.events.slice(-2)).toEqual([
      { type: 'playOff', player: 0, seats: [0, 1, 3] },
      { type: 'turnStarted', player: 0, round: 2 },
    ]);
    expect(lastTurns(level)).toEqual([0, 1, 3]);
    expect(scoreToBeat(level)).toEqual({ score: 9, seats: [1, 3], needed: 1 });
    expect(codeOf(level, 'join Ed')).toBe('invalid_setup');
  });

  test('those still level play another round, and the ending keeps its reason', () => {
    const again = play(level, 'skip, enter 100, enter 100');
    expect(again).toMatchObject({ finalTurns: [1, 3], round: 3 });
    expect(play(again, 'skip, enter 1')).toMatchObject({ winners: [3], endReason: 'rounds' });
  });

  test('the one column that is left in it wins at once', () => {
    expect(play(level, 'leave 2, leave 0').phase).toBe('roll');
    expect(play(level, 'leave 1, leave 0')).toMatchObject({ winners: [3], endReason: 'rounds' });
  });

  test('ruling: a player outside it cannot win, however far those in it fall', () => {
    const game = pig({ dice: 2, ties: 'playOff', rounds: 1 }, [9, 9, 5]);
    const fallen = play(game, 'skip, skip, skip, wipe, wipe');
    expect(fallen.finalTurns).toEqual([0, 1]);
    expect(play(fallen, { type: 'end' }).winners).toEqual([0, 1]);
  });

  test('partners are not level with each other', () => {
    expect(play(table(['x', 0, 'x']), 'enter 5, skip, skip').winners).toEqual([0, 2]);
  });

  test('no dice are on offer, and the last turns do not start again', () => {
    const rules = { target: 100, ties: 'playOff', ending: 'untilUnbeaten', pickUp: true };
    const turn = 'roll 122346, keep 1, bank';
    const game = play(tenThousand(rules), turn, turn);
    expect(game).toMatchObject({ finalTurns: [0, 1], offer: null });
    expect(play(game, turn).offer).toBeNull();
    expect(play(game, 'skip', turn)).toMatchObject({ winners: [1], endReason: 'target' });
  });
});
