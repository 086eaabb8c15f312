// A caller's slip is named, rather than passed over in silence.
import { createGame, createMatch, createRoller, playMove, suggestTable } from 'bank-or-bust';
import { expect, test } from 'vitest';
import { codeOf, errorOf, pig, play, refusalOf, tenThousand } from './setup.js';

test.each([
  [createGame, 'frist', 'first'],
  [createGame, 'player', 'players'],
  [createMatch, 'First', 'first'],
  [createMatch, 'sead', 'seed'],
])('a misspelt option is refused: case %#', (create, key, suggestion) => {
  const { code, message, details } = errorOf(() => create('pig', { players: 2, [key]: 1 }));
  expect({ code, message, details }).toMatchObject({
    code: 'invalid_setup',
    message: `Unknown option "${key}". Did you mean "${suggestion}"?`,
    details: { key, suggestion },
  });
});

test('a suggested table or a record may serve as the options', () => {
  const table = suggestTable(['Ann', 'Bo']);
  const { record, state } = createMatch(table.rules, table);
  expect(createGame(record.rules, record)).toEqual(state);
});

test('suggestTable refuses a player that is not a name, rather than drop the rest of it', () => {
  expect(errorOf(() => suggestTable([{ name: 'Ann', id: 'a' }])).code).toBe('invalid_setup');
});

test('what a server’s roller throws is not blamed on the client', () => {
  const failure = new Error('No entropy');
  const roll = () => {
    throw failure;
  };
  const game = createGame('pig', { players: 2 });
  expect(() => playMove(game, { type: 'roll' }, { player: 0, roller: { roll } })).toThrow(failure);
});

test('a roller without its roll function is refused before any move', () => {
  const game = createGame('pig', { players: 2 });
  const { error } = playMove(game, { type: 'bank' }, { player: 0, roller: { seed: 7 } });
  expect(error.code).toBe('invalid_setup');
});

test.each([
  [createGame, { target: 5000 }, '{ extends: …, target: … }'],
  [createMatch, { keepAll: true }, '{ extends: …, keepAll: … }'],
  [createGame, { scoring: { singles: { 1: 10 } } }, '{ extends: …, scoring: … }'],
  [createGame, { straight: 1000 }, '{ extends: …, scoring: { straight: … } }'],
])('case %#: a rule among the options is told where it goes', (create, rule, place) => {
  const { code, message, details } = errorOf(() => create('farkle', { players: 2, ...rule }));
  expect([code, details.key]).toEqual(['invalid_setup', Object.keys(rule)[0]]);
  expect(message).toContain(place);
});

test('options may repeat what the rules say, and have a name of their own', () => {
  const settings = { target: 5000, scoring: { straight: 1000 }, keepAll: false };
  const rules = { extends: 'farkle', ...settings };
  const game = createGame(rules, { ...settings, players: 2, name: 'Friday', game: 7 });
  expect(game).toEqual(createGame(rules, { players: 2 }));
});

test('options may have keys of the app’s own that no rule could mean', () => {
  const rules = { extends: 'farkle', target: 5000 };
  const own = { target: '5000', rounds: [], dice: 'wooden', houseRules: ['no phones'] };
  expect(createGame(rules, { ...own, players: 2 })).toEqual(createGame(rules, { players: 2 }));
  expect(errorOf(() => createGame('farkle', { ...own, players: 2 })).details.key).toBe('target');
});

test('playMove says that a player is a seat number', () => {
  const options = { player: 'ann', roller: createRoller(1) };
  const { error } = playMove(createGame('pig', { players: 2 }), { type: 'bank' }, options);
  expect(error.message).toMatch(/^player must be a seat number.*found "ann"/);
  expect(error.details.key).toBe('player');
});

test('what a first bank is told that it needs is enough', () => {
  const game = tenThousand({ openingScore: 200, minimumBank: 300 });
  expect(refusalOf(game, 'enter 100')).toMatchObject({
    code: 'below_opening_score',
    details: { needed: 300, points: 100 },
  });
  expect(codeOf(game, 'enter 300')).toBe('accepted');
});

test('a state whose nulls a database has dropped is refused', () => {
  const dropped = (state) => JSON.parse(JSON.stringify(state, (_, value) => value ?? undefined));
  const offered = play(tenThousand({ pickUp: true }), 'roll 122346, keep 1, bank');
  for (const state of [pig(), offered, play(pig(), 'enter 100')]) {
    expect(refusalOf(dropped(state), 'skip')).toMatchObject({
      code: 'invalid_record',
      message: 'This state has lost its nulls. Store states as JSON text.',
    });
  }
});

test('without crypto, only dice without a seed are refused', () => {
  const real = Object.getOwnPropertyDescriptor(globalThis, 'crypto');
  delete globalThis.crypto;
  try {
    expect(errorOf(() => createMatch('pig', { players: 2 })).message).toMatch(/seed.*polyfill/);
    expect(createMatch('pig', { players: 2, seed: 1 }).roll().revision).toBe(1);
  } finally {
    Object.defineProperty(globalThis, 'crypto', real);
  }
});

test('suggestTable refuses a huge list unread', () => {
  expect(errorOf(() => suggestTable(Array(2 ** 32 - 1))).details.reason).toBe('playerCount');
});
