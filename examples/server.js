// The heart of a game server, without the network: it stores JSON, and trusts no client.
import { createGame, createRoller, describeEvent, playMove } from 'bank-or-bust';

const roller = createRoller();
const players = [
  { name: 'Ann', id: 'user-17' },
  { name: 'Bo', id: 'user-42' },
];
const database = new Map([['table-1', JSON.stringify(createGame('hog', { players }))]]);

function handle(table, userId, message) {
  const state = JSON.parse(database.get(table));
  const player = state.players.findIndex(({ id }) => id === userId);
  const result = playMove(state, message, { player, roller });
  if (!result.ok) return `${result.error.code}: ${result.error.message}`;
  database.set(table, JSON.stringify(result.state));
  return result.state.events.map((event) => describeEvent(event, result.state)).join(' ');
}

console.log('Forged dice:  ', handle('table-1', 'user-17', { type: 'roll', dice: [6, 6, 6] }));
console.log('Out of turn:  ', handle('table-1', 'user-42', { type: 'roll', count: 3 }));
console.log(
  'A fair throw: ',
  handle('table-1', 'user-17', { type: 'roll', count: 3, revision: 0 }),
);
console.log(
  'A second click:',
  handle('table-1', 'user-17', { type: 'roll', count: 3, revision: 0 }),
);
