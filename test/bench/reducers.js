import assert from 'node:assert/strict';
import { reduce } from 'bank-or-bust';
import { boardgamePig, xstatePig } from './peers/index.js';
import { recordGames } from './recorded-games.js';
import { nanoseconds, ratioRow, timeTogether } from './timing.js';

const BARE_START = { scores: [0, 0], current: 0, points: 0, winner: null };

/** Pig as an app would write it, with no checks and no events. */
function barePig(state, action) {
  if (action.type === 'roll') {
    if (action.dice[0] === 1) return { ...state, points: 0, current: 1 - state.current };
    return { ...state, points: state.points + action.dice[0] };
  }
  const scores = [...state.scores];
  scores[state.current] += state.points;
  const winner = scores[state.current] >= 100 ? state.current : null;
  return { ...state, scores, points: 0, current: 1 - state.current, winner };
}

function replayBare(actions) {
  let state = BARE_START;
  for (const action of actions) state = barePig(state, action);
  return state.scores;
}

function replayEngine(actions, start) {
  let state = start;
  for (const action of actions) state = reduce(state, action);
  return state.players.map((player) => player.score);
}

function subject(games, replay, passes = 10) {
  for (const { actions, start, scores } of games) assert.deepEqual(replay(actions, start), scores);
  return {
    operations: passes * games.reduce((total, game) => total + game.actions.length, 0),
    run() {
      for (let pass = 0; pass < passes; pass++) {
        for (const { actions, start } of games) replay(actions, start);
      }
    },
  };
}

function peerRow(name, peerTime, time) {
  return {
    what: 'reduce, Pig',
    figure: `${(peerTime / time).toFixed(0)} × as fast`,
    beside: name,
    measured: `${nanoseconds(time)} to ${nanoseconds(peerTime)}`,
    goal: 'at least 75 ×',
    met: peerTime / time >= 75,
  };
}

export function reducerRows() {
  const pig = recordGames('pig', { holdAt: 20, games: 30 });
  const tenThousand = (players, games) =>
    subject(recordGames('tenThousand', { players, holdAt: 350, games }), replayEngine);
  const time = timeTogether({
    bare: subject(pig, replayBare),
    pig: subject(pig, replayEngine),
    tenThousand: tenThousand(2, 20),
    tenSeats: tenThousand(10, 4),
    hundredSeats: tenThousand(100, 1),
  });
  // The peers leave garbage that slows whatever runs next, so Pig's batch is as long as theirs.
  const amongPeers = timeTogether({
    pig: subject(pig, replayEngine, 100),
    xstate: subject(pig, xstatePig(), 1),
    boardgame: subject(pig, boardgamePig(), 1),
  });
  const bare = 'a bare spread reducer of Pig';
  return [
    ratioRow('reduce, Pig', time.pig, bare, time.bare, 1),
    ratioRow('reduce, 10,000', time.tenThousand, bare, time.bare, 1.5),
    peerRow('xstate', amongPeers.xstate, amongPeers.pig),
    peerRow('boardgame.io', amongPeers.boardgame, amongPeers.pig),
    ratioRow('reduce, 10,000, 10 seats', time.tenSeats, 'two seats', time.tenThousand),
    ratioRow('reduce, 10,000, 100 seats', time.hundredSeats, 'two seats', time.tenThousand),
  ];
}
