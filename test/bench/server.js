import assert from 'node:assert/strict';
import { createRoller, playMove } from 'bank-or-bust';
import { recordGames } from './recorded-games.js';
import { ratioRow, timeTogether } from './timing.js';

export function serverRows() {
  const rules = { extends: 'tenThousand', openingScore: 500, scoring: { straight: 1500 } };
  const requests = [];
  const onMove = (state, move) =>
    requests.push({ stored: JSON.stringify(state), move, player: state.current });
  recordGames(rules, { holdAt: 500, games: 10, onMove });
  const roller = createRoller();
  const time = timeTogether({
    json: {
      operations: requests.length,
      run: () => requests.forEach(({ stored }) => JSON.stringify(JSON.parse(stored))),
    },
    request: {
      operations: requests.length,
      run() {
        for (const { stored, move, player } of requests) {
          const result = playMove(JSON.parse(stored), move, { player, roller });
          assert.ok(result.ok);
          JSON.stringify(result.state);
        }
      },
    },
  });
  return [ratioRow('a server’s request', time.request, 'parse and stringify alone', time.json, 3)];
}
