// Batches, undoing by turn, notes and keeps by place.
import { createMatch, loadMatch, replay } from 'bank-or-bust';
import { describe, expect, test } from 'vitest';
import { actionsOf, errorOf, scoresOf } from '../support/index.js';
import { matchAfter } from './support.js';

// Its first roll is 3 1 6 4 5 4.
const seeded = (rules = 'tenThousand') => createMatch(rules, { players: 2, seed: 1 });
const TURN = [{ type: 'roll' }, { type: 'keep', at: [1, 4] }, { type: 'bank' }];

describe('a batch', () => {
  test('is one change, with the events of all its actions', () => {
    const match = seeded();
    const heard = [];
    match.subscribe((_, { events }) => heard.push(events.map(({ type }) => type)));
    expect(scoresOf(match.batch(TURN))).toEqual([150, 0]);
    expect(heard).toEqual([['rolled', 'kept', 'banked', 'scoreChanged', 'turnStarted']]);
  });

  test('is one undo and one redo, also after a save', () => {
    let match = seeded();
    match.roll();
    match.batch(TURN.slice(1));
    match = loadMatch(match.save());
    expect(match.undo().revision).toBe(1);
    match = loadMatch(match.save());
    expect([match.redo().revision, match.canRedo]).toEqual([3, false]);
  });

  test.each([
    ['a refused step', [...TURN.slice(0, 1), { type: 'keep', at: [0] }], 'not_scoring', 1],
    ['a step after its turn', [...TURN, { type: 'roll' }], 'invalid_action', 3],
    ['a change to the table after its turn', actionsOf('bust, join Cy'), 'invalid_action', 1],
    ['what is no step', [{ type: 'roll' }, null], 'invalid_action', 1],
    ['an amendment', [{ type: 'amend', turn: 0, entry: { type: 'skip' } }], 'invalid_action', 0],
    ['too many steps', Array(10_001), 'too_large', undefined],
    ['no list', { type: 'roll' }, 'invalid_action', undefined],
  ])('with %s changes nothing', (_, steps, code, index) => {
    const match = seeded();
    match.dispatch({ type: 'skip' });
    const start = match.undo();
    const save = match.save();
    const stop = match.subscribe(() => expect.unreachable());
    const error = errorOf(() => match.batch(steps));
    expect([error.code, error.details.index, match.save()]).toEqual([code, index, save]);
    expect(match.batch([])).toBe(start);
    stop();
    expect(match.roll().turn.roll).toEqual([3, 1, 6, 4, 5, 4]);
  });

  test('of one step is saved as that action is', () => {
    const match = seeded();
    match.batch(actionsOf('bust'));
    expect(match.save()).toBe(matchAfter('tenThousand', 'bust').save());
  });
});

describe('undoTurn', () => {
  function revisionsBack(match) {
    const revisions = [];
    while (match.canUndo) revisions.push(match.undoTurn().revision);
    return revisions;
  }

  test.each([
    ['roll 4, bank, roll 5, roll 6', [2, 0]],
    ['roll 4, bank, roll 5, roll 1, enter 7', [4, 2, 0]],
    ['roll 4, bank, adjust 0 9, join Cy', [3, 2, 0]],
    ['enter 3, roll 4, join Cy, roll 5, bank', [3, 2, 1, 0]],
    ['join Cy, roll 4, roll 4, leave 0', [3, 1, 0]],
    ['roll 4, roll 4, bank, enter 100', [3, 0]],
  ])('goes back through %s', (script, revisions) => {
    expect(revisionsBack(matchAfter('pig', script))).toEqual(revisions);
  });

  test('takes an amendment, or a batch that changes the table, for a step of its own', () => {
    const match = matchAfter('pig', 'enter 1, roll 2');
    match.amend(0, { type: 'enterBust' });
    match.batch(actionsOf('roll 3, roll 4'));
    match.batch(actionsOf('join Cy, roll 5'));
    match.batch(actionsOf('roll 6, bank'));
    expect(revisionsBack(match)).toEqual([6, 4, 2, 2, 1, 0]);
  });

  test('rewinds the dice, and does nothing at the start', () => {
    const match = seeded();
    TURN.forEach(match.play);
    const start = match.undoTurn();
    expect(match.undoTurn()).toBe(start);
    expect(match.roll().turn.roll).toEqual([3, 1, 6, 4, 5, 4]);
  });
});

test('a listener is told the cause, the state before and what was played', () => {
  const match = matchAfter('pig', 'enter 5');
  const states = [match.state];
  const changes = [];
  match.subscribe((state, change) => [states.push(state), changes.push(change)]);
  const { events } = match.bank();
  match.undo();
  match.redo();
  match.amend(0, { type: 'skip' });
  match.undoTurn();
  expect(changes.map(({ cause }) => cause)).toEqual(['play', 'undo', 'redo', 'amend', 'undo']);
  expect(changes.map((change) => change.events)).toEqual([events, [], [], [], []]);
  changes.forEach(({ previous }, index) => expect(previous).toBe(states[index]));
});

describe('a note', () => {
  test('on a match, an action or a move is copied, and kept by records and saves', () => {
    const note = { at: ['20:15'] };
    const match = createMatch('pig', { players: 2, seed: 1, note });
    match.play({ type: 'roll', note: null });
    match.batch([{ type: 'roll', note: 0 }]);
    match.dispatch({ type: 'skip', note, meta: 'unrecorded' });
    note.at.pop();
    for (const { record } of [match, loadMatch(match.save()), loadMatch(match.record)]) {
      const notes = [record, ...record.actions].map((noted) => noted.note);
      expect(notes).toEqual([{ at: ['20:15'] }, null, 0, { at: ['20:15'] }]);
    }
    expect(match.save()).not.toContain('unrecorded');
  });

  test.each([['x'.repeat(999)], [new Date(0)], [() => {}]])(
    'is refused if too long or not JSON',
    (note) => {
      const match = seeded();
      const errors = [
        () => createMatch('pig', { players: 2, note }),
        () => match.play({ type: 'roll', note }),
        () => replay({ ...match.record, note }),
      ].map(errorOf);
      for (const { message } of errors) expect(message).toMatch(/note must be/);
      expect(match.canUndo).toBe(false);
    },
  );
});

test('a keep by place is recorded with its faces too, and one by faces without places', () => {
  const recorded = (keep) => {
    const match = seeded();
    match.roll();
    keep(match);
    return loadMatch(match.save()).record.actions[1];
  };
  const both = { type: 'keep', dice: [1, 5], at: [1, 4] };
  const faces = { type: 'keep', dice: [1, 5] };
  expect(recorded((match) => match.keep({ at: [1, 4] }))).toEqual(both);
  expect(recorded((match) => match.play({ type: 'keep', at: [1, 4] }))).toEqual(both);
  expect(recorded((match) => match.play(faces))).toStrictEqual(faces);
  expect(recorded((match) => match.keep(Uint8Array.of(1, 5)))).toStrictEqual(faces);
});
