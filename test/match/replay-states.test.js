import { createMatch, replayStates } from 'bank-or-bust';
import { expect, it } from 'vitest';
import { actionsOf, anyPlayedGame, errorOf, forAll } from '../support/index.js';

it('gives every state that the game went through', () => {
  forAll(anyPlayedGame(), 30, ({ rules, table, actions, states }) => {
    const match = createMatch(rules, table);
    actions.forEach((action) => match.dispatch(action));
    expect(replayStates(match.record)).toEqual(states);
  });
});

it('gives the new game alone for a record without actions', () => {
  const match = createMatch('hog', { players: 2 });
  expect(replayStates(match.record)).toEqual([match.state]);
});

it('reads a save, without what was undone', () => {
  const match = createMatch('pig', { players: 2 });
  actionsOf('enter 5, enter 7').forEach((action) => match.dispatch(action));
  match.undo();
  expect(replayStates(match.save()).map((state) => state.revision)).toEqual([0, 1]);
});

it('names the action that fails', () => {
  const { record } = createMatch('tenThousand', { players: 2 });
  const error = errorOf(() => replayStates({ ...record, actions: actionsOf('bust, bank') }));
  expect(error).toMatchObject({ code: 'must_roll', details: { index: 1 } });
});
