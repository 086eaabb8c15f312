// Pig for two, as each library's own guide would have it. Each returns a function that replays a
// recorded game and gives the final scores.
import { createRequire } from 'node:module';
import { assign, createMachine, initialTransition, transition } from 'xstate';

// Spares boardgame.io the checks that it makes only in development.
process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = require('boardgame.io/internal');

export function xstatePig() {
  const banked = ({ scores, current, points }) => scores.with(current, scores[current] + points);
  const machine = createMachine({
    context: { scores: [0, 0], current: 0, points: 0 },
    initial: 'playing',
    states: {
      playing: {
        on: {
          roll: [
            {
              guard: ({ event }) => event.dice[0] === 1,
              actions: assign(({ context }) => ({ points: 0, current: 1 - context.current })),
            },
            {
              actions: assign(({ context, event }) => ({ points: context.points + event.dice[0] })),
            },
          ],
          bank: [
            {
              guard: ({ context }) => context.scores[context.current] + context.points >= 100,
              actions: assign(({ context }) => ({ scores: banked(context), points: 0 })),
              target: 'over',
            },
            {
              actions: assign(({ context }) => ({
                scores: banked(context),
                points: 0,
                current: 1 - context.current,
              })),
            },
          ],
        },
      },
      over: { type: 'final' },
    },
  });
  const [start] = initialTransition(machine);
  return (actions) => {
    let snapshot = start;
    for (const action of actions) [snapshot] = transition(machine, snapshot, action);
    return snapshot.context.scores;
  };
}

export function boardgamePig() {
  const game = ProcessGameConfig({
    // Its undo history would make each action dearer as a game goes on.
    disableUndo: true,
    setup: () => ({ scores: [0, 0], points: 0 }),
    moves: {
      roll({ G, events }, dice) {
        G.points = dice[0] === 1 ? 0 : G.points + dice[0];
        if (dice[0] === 1) events.endTurn();
      },
      bank({ G, ctx, events }) {
        G.scores[ctx.currentPlayer] += G.points;
        G.points = 0;
        events.endTurn();
      },
    },
    endIf: ({ G }) => G.scores.some((score) => score >= 100),
  });
  const reducer = CreateGameReducer({ game });
  const start = InitializeGame({ game, numPlayers: 2 });
  return (actions) => {
    let state = start;
    for (const { type, dice } of actions) {
      const payload = { type, args: [dice], playerID: state.ctx.currentPlayer };
      state = reducer(state, { type: 'MAKE_MOVE', payload });
    }
    return state.G.scores;
  };
}
