import {
  createGame,
  createMatch,
  createRoller,
  isRulesError,
  loadMatch,
  replay,
} from 'bank-or-bust';
import { describe, expect, test } from 'vitest';
import { anyPlayedGame, createRandom, errorOf, forAll, scoresOf } from '../support/index.js';
import { diceOf, matchAfter, pathsIn, playOn, valueAt } from './support.js';

describe('playing', () => {
  test('a match starts as createGame does', () => {
    const table = { players: ['Ann', { name: 'Bo', score: 500 }], first: 1 };
    const match = createMatch('farkle', table);
    expect(match.state).toEqual(createGame('farkle', table));
    expect([match.canUndo, match.canRedo]).toEqual([false, false]);
  });

  test('dispatch does what reduce does, and a refused action changes nothing', () => {
    forAll(anyPlayedGame({ maxAttempts: 60 }), 60, ({ rules, table, attempts }) => {
      const match = createMatch(rules, table);
      for (const { action, result } of attempts) {
        const { state, record } = match;
        if (result.ok) {
          expect(match.dispatch(action)).toEqual(result.state);
        } else {
          expect(errorOf(() => match.dispatch(action))).toEqual(result.error);
          expect(match.state).toBe(state);
          expect(match.record).toBe(record);
        }
      }
    });
  });

  test('its methods work unbound', () => {
    const match = createMatch('tenThousand', { players: 2, seed: 1 });
    const { roll, keep, bank, play, dispatch, undo, redo, subscribe, getState, save } = match;
    const heard = [];
    subscribe((state) => heard.push(state.revision));
    expect(roll().turn.roll).toEqual([3, 1, 6, 4, 5, 4]);
    expect(keep([5, 1]).turn.points).toBe(150);
    expect(scoresOf(bank())).toEqual([150, 0]);
    play({ type: 'roll' });
    dispatch({ type: 'skip' });
    undo();
    expect(redo()).toBe(getState());
    expect(heard).toEqual([1, 2, 3, 4, 5, 4, 5]);
    expect(loadMatch(save()).state).toEqual(match.state);
  });

  test('play takes moves only, so that its dice cannot be chosen', () => {
    const { play } = createMatch('pig', { players: 2 });
    expect(errorOf(() => play({ type: 'roll', dice: [6] })).code).toBe('invalid_action');
    expect(errorOf(() => play({ type: 'skip' })).code).toBe('invalid_action');
    expect(errorOf(() => play({ type: 'roll', revision: 3 })).code).toBe('stale_action');
  });

  test('bad rules, tables and seeds get their errors', () => {
    expect(() => createMatch('pgi', { players: 2 })).toThrow(expect.toSatisfy(isRulesError));
    expect(errorOf(() => createMatch('pig')).code).toBe('invalid_setup');
    expect(errorOf(() => createMatch('pig', { players: 2, seed: 0.5 })).code).toBe('invalid_setup');
  });
});

describe('dice', () => {
  const hog = (seed) => createMatch({ extends: 'hog', target: 10_000 }, { players: 2, seed });

  test.each([0, '', 'friday', createRoller(7).save()])('are the roller’s for seed %j', (seed) => {
    const match = hog(seed);
    const dice = [3, 20, 1].flatMap((count) => diceOf(match.roll(count)));
    expect(dice).toEqual(createRoller(seed).roll(24));
  });

  test.each([undefined, null])('with seed %s differ by match, yet rewind and save', (seed) => {
    const match = hog(seed);
    const save = match.save();
    const dice = diceOf(match.roll(60));
    expect(diceOf(hog(seed).roll(60))).not.toEqual(dice);
    expect(diceOf(loadMatch(save).roll(60))).toEqual(dice);
    match.undo();
    expect(diceOf(match.roll(60))).toEqual(dice);
  });

  test('are not drawn by a refused roll or by a given one', () => {
    const match = hog(5);
    expect(errorOf(() => match.roll()).code).toBe('invalid_action');
    expect(errorOf(() => match.roll(101)).code).toBe('wrong_dice_count');
    match.dispatch({ type: 'roll', dice: [2, 2] });
    expect(diceOf(match.roll(30))).toEqual(createRoller(5).roll(30));
  });

  test('stay the same when something else is done after an undo', () => {
    const match = hog(5);
    const dice = diceOf(match.roll(30));
    match.undo();
    match.dispatch({ type: 'skip' });
    expect(diceOf(match.roll(30))).toEqual(dice);
  });
});

describe('undo and redo', () => {
  test('do nothing at either end', () => {
    const match = createMatch('pig', { players: 2 });
    const start = match.state;
    match.subscribe(() => expect.unreachable());
    expect(match.undo()).toBe(start);
    expect(match.redo()).toBe(start);
  });

  test('take back the end of a game', () => {
    const match = matchAfter('pig', 'enter 100');
    expect(match.undo()).toMatchObject({ phase: 'roll', winners: [] });
    expect(match.redo()).toMatchObject({ phase: 'over', winners: [0] });
  });

  test('a new action ends redo, and a refused one does not', () => {
    const match = matchAfter('pig', 'enter 10, enter 20');
    match.undo();
    errorOf(() => match.keep([1]));
    expect(match.canRedo).toBe(true);
    match.dispatch({ type: 'enterTurn', points: 5 });
    expect(match.canRedo).toBe(false);
    expect(scoresOf(match.redo())).toEqual([10, 5]);
  });

  test('give the states of a plain list, on long walks and through loads', () => {
    const random = createRandom(3);
    let match = createMatch({ extends: 'zilch', target: 1e8 }, { players: 3, seed: 3 });
    const states = [JSON.stringify(match.state)];
    const rolled = (record) => record.actions.flatMap((a) => (a.type === 'roll' ? a.dice : []));
    let at = 0;
    const walks = {
      play() {
        if (random.oneIn(20)) match.dispatch({ type: 'skip' });
        else playOn(match);
        states.splice(++at, Infinity, JSON.stringify(match.state));
      },
      undo() {
        expect(JSON.stringify(match.undo())).toBe(states[(at = Math.max(at - 1, 0))]);
      },
      redo() {
        expect(JSON.stringify(match.redo())).toBe(
          states[(at = Math.min(at + 1, states.length - 1))],
        );
      },
    };
    for (let leg = 0; leg < 40; leg++) {
      const walk = walks[leg < 4 ? 'play' : random.pick(['play', 'undo', 'undo', 'redo'])];
      for (let left = random.pick([1, 255, 256, 257, 700]); left > 0; left--) walk();
      if (random.oneIn(4)) match = loadMatch(match.save());
      expect([match.canUndo, match.canRedo]).toEqual([at > 0, at < states.length - 1]);
      const dice = rolled(match.record);
      expect(dice.join('')).toBe(createRoller(3).roll(9999).slice(0, dice.length).join(''));
    }
    expect(replay(match.record)).toEqual(match.state);
  });
});

describe('what a caller holds', () => {
  test('can be changed afterwards, if it was passed in', () => {
    const rules = { extends: 'tenThousand', scoring: { straight: 700 } };
    const options = { players: [{ name: 'Ann' }], seed: createRoller(1).save() };
    const action = { type: 'roll', dice: [1, 2, 3, 4, 5, 6], meta: {} };
    const match = createMatch(rules, options);
    match.dispatch(action);
    const save = match.save();
    rules.scoring.straight = 1;
    options.players[0].name = 'Eve';
    options.seed.state[0] = 9;
    action.dice.fill(2);
    action.meta.self = action;
    expect(match.save()).toBe(save);
  });

  test('is frozen through and through, if it was handed out', () => {
    const match = loadMatch(matchAfter('zilch', 'join Cy, roll 111234, keep 111, bank').save());
    const heard = [];
    match.subscribe((state) => heard.push(state));
    const held = [match.state, match.record, match.undo(), match.undo(), match.record, ...heard];
    expect(pathsIn(held).filter((path) => !Object.isFrozen(valueAt(held, path)))).toEqual([]);
  });

  test('keeps its identity until the match changes', () => {
    const match = matchAfter('pig', 'roll 4');
    const { state, record } = match;
    expect(match.getState()).toBe(state);
    expect(match.record).toBe(record);
    match.bank();
    expect([record.actions.length, match.record.actions.length]).toEqual([1, 2]);
  });
});
