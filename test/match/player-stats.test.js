import { playerStats } from 'bank-or-bust';
import { expect, test } from 'vitest';
import { errorOf } from '../support/index.js';
import { matchAfter } from './support.js';

const recordOf = (players, script, rules = 'twoDicePig') =>
  matchAfter(rules, script, { players }).record;
// Each row is "id name games wins turns busts banked bestTurn".
const rowsOf = (...records) =>
  playerStats(records).map((row) => Object.values(row).map(String).join(' '));

test('adds up each player’s games, in order of first appearance', () => {
  const first = recordOf(['Ann', 'Bo'], 'enter 30, bust, roll 11, skip, enter 100');
  const second = matchAfter('pig', 'enter 8, roll 6, bank, join Di, roll 4', {
    players: ['Cy', 'Ann'],
  });
  expect(playerStats([first, second.save()])).toEqual([
    { id: null, name: 'Ann', games: 2, wins: 1, turns: 4, busts: 1, banked: 136, bestTurn: 100 },
    { id: null, name: 'Bo', games: 1, wins: 0, turns: 2, busts: 1, banked: 0, bestTurn: 0 },
    { id: null, name: 'Cy', games: 1, wins: 0, turns: 1, busts: 0, banked: 8, bestTurn: 8 },
    { id: null, name: 'Di', games: 1, wins: 0, turns: 0, busts: 0, banked: 0, bestTurn: 0 },
  ]);
  expect(playerStats([])).toEqual([]);
});

test('knows a player by id before name, and never takes one for the other', () => {
  const first = recordOf([{ name: 'Ann', id: 'Bo' }, 'Bo'], 'enter 5');
  const second = recordOf([{ name: 'Anna', id: 'Bo' }, '__proto__'], 'enter 7');
  expect(rowsOf(first, second)).toEqual([
    'Bo Anna 2 0 2 0 12 7',
    'null Bo 1 0 0 0 0 0',
    'null __proto__ 1 0 0 0 0 0',
  ]);
});

test('counts a game once for two seats of one name, and a win for each partner', () => {
  const players = ['Ann', 'Ann', 'Cy'].map((name) => ({ name, team: 'x' }));
  expect(rowsOf(recordOf(players, 'enter 40, enter 60'))).toEqual([
    'null Ann 1 1 2 0 100 60',
    'null Cy 1 1 0 0 0 0',
  ]);
});

test('gives a renamed player’s whole game to the new name', () => {
  const match = matchAfter('pig', 'enter 5', { players: ['Nan'] });
  match.dispatch({ type: 'rename', player: 0, name: 'Ann' });
  expect(rowsOf(match.record)).toEqual(['null Ann 1 0 1 0 5 5']);
});

test('names the record that fails', () => {
  const record = recordOf(2, 'bust');
  const damaged = { ...record, actions: [{ type: 'pickUp' }] };
  expect(errorOf(() => playerStats([record, damaged])).details).toMatchObject({
    record: 1,
    index: 0,
  });
  expect(errorOf(() => playerStats(record)).message).toMatch(/must be a list/);
});
