import { createGame, createRoller, legalMoves, playMove } from 'bank-or-bust';

/** Whole games in which everyone takes the best keep and banks at `holdAt`. */
export function recordGames(rules, { players = 2, holdAt, games, onMove }) {
  const roller = createRoller('bench');
  return Array.from({ length: games }, () => {
    const start = createGame(rules, { players });
    const actions = [];
    let state = start;
    while (state.phase !== 'over') {
      const moves = legalMoves(state);
      const move =
        (state.turn.points >= holdAt && moves.find(({ type }) => type === 'bank')) || moves[0];
      const { state: next, action } = playMove(state, move, { player: state.current, roller });
      onMove?.(state, move);
      actions.push(JSON.stringify(action));
      state = next;
    }
    const scores = state.players.map((player) => player.score);
    return { start, actions: actions.map((action) => JSON.parse(action)), scores };
  });
}
