import { configureStore, createSlice } from '@reduxjs/toolkit';
import {
  createGame,
  createRoller,
  defineRules,
  describeEvent,
  legalMoves,
  playMove,
  previewKeep,
  reduce,
  scoreRoll,
  standings,
  tryReduce,
} from 'bank-or-bust';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { computed, reactive, readonly, ref, shallowRef, watchEffect } from 'vue';
import { actionsOf, anyPlayedGame, forAll, viaJson } from '../support/index.js';

const view = (game) => ({
  moves: legalMoves(game),
  standings: standings(game),
  story: game.events.map((event) => describeEvent(event, game)),
  preview: previewKeep(game, game.turn.roll ?? []),
  score: game.turn.roll && scoreRoll(game.turn.roll, game.rules),
});

// Both libraries report trouble on the console.
beforeEach(() => ['error', 'warn'].forEach((level) => vi.spyOn(console, level)));
afterEach(() => {
  const complaints = [...console.error.mock.calls, ...console.warn.mock.calls];
  vi.restoreAllMocks();
  expect(complaints).toEqual([]);
});

describe('Redux Toolkit', () => {
  function createStore(initialState, act) {
    const slice = createSlice({ name: 'table', initialState, reducers: { act } });
    // The checks stay on; only their complaints about a slow machine are off.
    const patient = { warnAfter: Infinity };
    const store = configureStore({
      reducer: slice.reducer,
      middleware: (defaults) => defaults({ immutableCheck: patient, serializableCheck: patient }),
    });
    return { getState: store.getState, act: (action) => store.dispatch(slice.actions.act(action)) };
  }

  test('a game may be a slice’s whole state', () => {
    forAll(anyPlayedGame(), 25, ({ states, actions }) => {
      const store = createStore(states[0], (game, { payload }) => reduce(game, payload));
      actions.forEach((action, index) => {
        store.act(action);
        expect(store.getState()).toEqual(states[index + 1]);
      });
    });
  });

  test('a stored game may be read and replaced inside an Immer draft, and its refusals kept', () => {
    forAll(anyPlayedGame(), 25, ({ states, attempts }) => {
      const store = createStore({ game: viaJson(states[0]) }, (draft, { payload }) => {
        const result = tryReduce(draft.game, payload);
        if (result.ok) draft.game = result.state;
        draft.error = result.error ?? null;
        draft.view = view(draft.game);
      });
      for (const { before, action, result } of attempts) {
        store.act(action);
        const game = result.state ?? before;
        expect(store.getState()).toEqual({ game, error: result.error ?? null, view: view(game) });
      }
    });
  });

  test('parts that an action leaves alone keep their identity, so selectors stay quiet', () => {
    const start = viaJson(createGame('pig', { players: 2 }));
    const store = createStore(start, (game, { payload }) => reduce(game, payload));
    store.act({ type: 'roll', dice: [4] });
    expect(store.getState().players).toBe(start.players);
    store.act({ type: 'bank' });
    expect(store.getState().players[1]).toBe(start.players[1]);
    expect(store.getState().rules).toBe(start.rules);
  });

  test('a chart first met inside a draft still works once the draft is revoked', () => {
    const scoring = { custom: [{ name: 'Drafted', points: 123, dice: [2, 3] }] };
    const start = viaJson(createGame({ game: 'tenThousand', scoring }, { players: 2 }));
    const store = createStore(start, (game, { payload }) => reduce(game, payload));
    actionsOf('roll 234466, keep 23, roll 1236, keep 123').forEach(store.act);
    expect(store.getState().turn.points).toBe(346);
  });

  test('so do house rules and a chart that adds to sets', () => {
    const houseRules = [
      { name: 'Drafted', on: 'scored', when: { points: [400, 600] }, do: { addToTurn: [1] } },
    ];
    const rules = { game: 'tenThousand', scoring: { straight: 2501 }, addToSets: true, houseRules };
    const start = viaJson(createGame('tenThousand', { players: 2 }));
    // Put together by hand, so that nothing is compiled before the draft is.
    const internal = viaJson(
      createGame({ ...rules, houseRules: [{ ...houseRules[0], name: 'Other' }] }, { players: 2 })
        .internal,
    );
    const store = createStore(
      { ...start, rules: viaJson(defineRules(rules)), internal },
      (game, { payload }) => reduce(game, payload),
    );
    actionsOf('roll 444236, keep 444, roll 423, keep 4').forEach(store.act);
    expect(store.getState().turn.points).toBe(1002);
  });
});

describe('Vue', () => {
  test.each([
    ['ref', ref],
    ['shallowRef', shallowRef],
    ['reactive', (value) => reactive({ value })],
  ])('a game in a %s plays on identically, and what is computed from it follows', (_, hold) => {
    forAll(anyPlayedGame(), 15, ({ states, actions }) => {
      const game = hold(viaJson(states[0]));
      const shown = computed(() => view(readonly(game.value)));
      actions.forEach((action, index) => {
        game.value = reduce(game.value, reactive(viaJson(action)));
        expect(viaJson(game.value)).toEqual(states[index + 1]);
        expect(viaJson(shown.value)).toEqual(view(states[index + 1]));
      });
    });
  });

  test('a watcher of the players wakes for a bank, not for a roll', () => {
    const game = ref(createGame('pig', { players: 2 }));
    const players = computed(() => game.value.players);
    const seen = [];
    watchEffect(() => seen.push(players.value[0].score), { flush: 'sync' });
    for (const action of actionsOf('roll 4, roll 5, bank')) game.value = reduce(game.value, action);
    expect(seen).toEqual([0, 9]);
  });

  test('rules from a reactive form are copied, and the form stays editable', () => {
    const form = reactive({ extends: 'farkle', scoring: { singles: { 1: 150 } } });
    const game = createGame(form, reactive({ players: [{ name: 'Ann' }] }));
    expect(scoreRoll([1], form).points).toBe(150);
    form.scoring.singles[1] = 200;
    expect([scoreRoll([1], form).points, game.rules.scoring.singles[1]]).toEqual([200, 150]);
  });

  test('a roller works from inside a reactive store', () => {
    const store = reactive({ game: createGame('pig', { players: 2 }), roller: createRoller(3) });
    const { action } = playMove(store.game, { type: 'roll' }, { player: 0, roller: store.roller });
    expect(action.dice).toEqual(createRoller(3).roll(1));
  });
});
