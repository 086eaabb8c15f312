// A caller's slip is named, rather than passed over in silence.
import { createGame, createMatch, playMove, suggestTable } from 'bank-or-bust';
import { expect, test } from 'vitest';
import { errorOf } from './setup.js';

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
