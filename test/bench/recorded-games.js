import { createGame, createRoller, legalMoves, playMove } from 'bank-or-bust';

/** Whole games in which everyone takes the best keep and banks at `holdAt`. */
export function recordGames(rules, { players = 2, holdAt, games }) {
  const roller = createRoller('bench');
  return Array.from({ length: games }, () => {
    const start = createGame(rules, { players });
    const steps = [];
    let state = start;
    while (state.phase !== 'over') {
      const moves = legalMoves(state);
      const move = (state.turn.points >= holdAt && moves.find(({ type }) => type === 'bank')) || moves[0];
      const { state: next, action } = playMove(state, move, { player: state.current, roller });
      steps.push({ state, move, action });
      state = next;
    }
    const scores = state.players.map((player) => player.score);
    return { start, steps, actions: steps.map((step) => step.action), scores };
  });
}
