import { createGame, createMatch, legalMoves, scoreSheet } from 'bank-or-bust';
import { advise, bestPlay, holdAt, review, solve, winChances } from 'bank-or-bust/strategy';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  actionsOf,
  anyPlayedGame,
  errorOf,
  EVERYTHING,
  forAll,
  play,
  viaJson,
} from '../support/index.js';

const table = (rules, ...scores) =>
  createGame(rules, { players: scores.map((score) => ({ name: 'P', score })) });
const sum = (values) => values.reduce((all, value) => all + value, 0);

function playedOut(rules, strategies, seed) {
  const match = createMatch(rules, { players: strategies.length, seed });
  const states = [];
  for (; match.state.phase !== 'over'; match.play(strategies[match.state.current](match.state)))
    states.push(match.state);
  return { match, states };
}

let solution;
beforeAll(async () => void (solution = await solve('pigShort')));

test('under any rules, the advice is every legal move, and the chances are the columns’', () => {
  forAll(anyPlayedGame({ ...EVERYTHING, maxAttempts: 12 }), 10, ({ states }) => {
    for (const state of states) {
      const advice = advise(state);
      const chances = winChances(viaJson(state));
      expect(advice.map(({ move }) => move)).toEqual(expect.arrayContaining(legalMoves(state)));
      expect(advice).toHaveLength(legalMoves(state).length);
      expect(advice).toEqual(advice.toSorted((a, b) => b.winChance - a.winChance));
      if (advice.length > 0) expect(chances[state.current]).toBe(advice[0].winChance);

      const byColumn = new Map();
      state.players.forEach(({ team, active }, seat) => {
        expect(chances[seat]).toBe(active ? (byColumn.get(team ?? seat) ?? chances[seat]) : 0);
        expect(chances[seat]).toBeGreaterThanOrEqual(0);
        if (active) byColumn.set(team ?? seat, chances[seat]);
      });
      const all = sum([...byColumn.values()]);
      expect(all).toBeLessThan(1 + 1e-9);
      if (!state.rules.houseRules && (state.rules.overshoot ?? 'allowed') === 'allowed')
        expect(all).toBeCloseTo(1, 9);
    }
  });
});

describe('winChances', () => {
  test('knows what it is worth to play last in a game of rounds', async () => {
    const rules = { extends: 'pig', target: null, rounds: 3 };
    const { firstPlayerWinChance } = await solve(rules);
    expect(Math.abs(winChances(table(rules, 0, 0))[0] - firstPlayerWinChance)).toBeLessThan(0.04);
  });

  test('is within 0.01 of perfect play’s on average, and exact with the solution', () => {
    const states = [1, 2, 3, 4, 5, 6, 7, 8].flatMap(
      (seed) => playedOut('pigShort', [solution.strategy, solution.strategy], seed).states,
    );
    const errors = states.map((state) => {
      const exact = winChances(state, { solution });
      expect(exact[state.current]).toBe(solution.winChance(state));
      expect(sum(exact)).toBeCloseTo(1, 12);
      return Math.abs(winChances(state)[0] - exact[0]);
    });
    expect(sum(errors) / errors.length).toBeLessThan(0.01);
  });

  test('favours the leader, and between equals the one who plays sooner', () => {
    const [first, second, leader, last] = winChances(table('pig', 0, 0, 40, 0));
    expect([leader, first, second, last]).toEqual(
      [first, second, leader, last].sort((a, b) => b - a),
    );
  });

  test('gives a team with two turns in three more than an even chance', () => {
    const players = [{ name: 'A' }, { name: 'B', team: 'x' }, { name: 'C', team: 'x' }];
    const [alone, partner, other] = winChances(createGame('pig', { players }));
    expect(partner).toBe(other);
    expect(alone + partner).toBeCloseTo(1, 9);
    expect(partner).toBeGreaterThan(0.7);
  });

  test('divides a shared win in a finished game, where there is no advice', () => {
    const state = play(
      table({ extends: 'pig', ending: 'lastTurn' }, 0, 0, 0),
      'enter 100, enter 100, bust',
    );
    expect(winChances(state)).toEqual([0.5, 0.5, 0]);
    expect(advise(state)).toEqual([]);
  });

  test('is 0 for all where nobody can win', () => {
    expect(winChances(table({ extends: 'farkle', overshoot: 'void' }, 9990, 9970))).toEqual([0, 0]);
    const pit = { name: 'Pit', on: 'turnEnd', when: { score: { min: 50 } }, do: { setScore: 0 } };
    expect(winChances(table({ extends: 'pig', houseRules: [pit] }, 0, 0))).toEqual([0, 0]);
  });

  test('is near the solver’s in a solitaire against a deadline', async () => {
    const late = {
      name: 'Late',
      on: 'turnEnd',
      when: { round: 4, score: { max: 29 } },
      do: 'lose',
    };
    const rules = { extends: 'pigKids', houseRules: [late] };
    const { firstPlayerWinChance } = await solve(rules, { players: 1 });
    expect(Math.abs(winChances(table(rules, 0))[0] - firstPlayerWinChance)).toBeLessThan(0.01);
  });
});

describe('advise', () => {
  test('is the solution’s where that applies, and the estimate elsewhere', () => {
    const [two, three] = [table('pigShort', 10, 20), table('pigShort', 10, 20, 0)];
    expect(advise(two, { solution })).toEqual(solution.advise(two));
    expect(advise(three, { solution })).toEqual(advise(three));
    expect(bestPlay('pigShort')(three)).toEqual(advise(three)[0].move);
  });

  test('knows a sure win and a sure loss', () => {
    expect(advise(play(table('pig', 98, 0), 'roll 2'))[0]).toEqual({
      move: { type: 'bank' },
      winChance: 1,
    });
    const behind = play(table({ extends: 'pig', ending: 'lastTurn' }, 0, 0), 'enter 100, roll 2');
    expect(advise(behind).at(-1)).toEqual({ move: { type: 'bank' }, winChance: 0 });
  });

  test.each([advise, winChances])(
    '%o refuses what is no state, no solution or one of other rules',
    (ask) => {
      const state = table('pig', 0, 0);
      expect(errorOf(() => ask({})).code).toBe('invalid_record');
      expect(errorOf(() => ask(state, { solution }))).toMatchObject({
        code: 'unsupported_rules',
        details: { option: 'target' },
      });
      for (const options of [solution, null, { solution: {} }, { solutoin: solution }]) {
        expect(errorOf(() => ask(state, options)).code).toBe('invalid_setup');
      }
    },
  );
});

describe('review', () => {
  test('with a solution, luck and costs account for the whole result', () => {
    const { match, states } = playedOut('pigShort', [solution.strategy, holdAt(6)], 3);
    const { decisions, players, course } = review(match.record, { solution });
    const [ann, bo] = players;
    expect(ann.cost).toBe(0);
    expect(bo.cost).toBeGreaterThan(0);
    expect(bo.cost).toBeCloseTo(sum(decisions.map(({ cost }) => cost)), 12);
    expect(course[0][0] + ann.luck - bo.luck + bo.cost).toBeCloseTo(course.at(-1)[0], 9);
    expect(course).toHaveLength(scoreSheet(match.record).length + 1);
    expect(course.at(-1)).toEqual(winChances(match.state));
    for (const { index, player, played } of decisions) {
      expect(match.record.actions[index].type).toBe(played.type);
      expect(states[index].current).toBe(player);
    }
  });

  test('names the keep that was better, and leaves out moves without an alternative', () => {
    const match = createMatch('tenThousand', { players: 3 });
    for (const action of actionsOf('roll 111234, keep 1, bank, enter 500')) match.dispatch(action);
    const { decisions, players, course } = review(match.save());
    expect(decisions).toMatchObject([
      { index: 1, player: 0, played: { dice: [1], points: 100 }, best: { dice: [1, 1, 1] } },
      { index: 2, played: { type: 'bank' }, best: { type: 'roll', count: 5 } },
    ]);
    expect(players[0].luck).toBeGreaterThan(0);
    expect(players.slice(1)).toEqual([
      { cost: 0, luck: 0 },
      { cost: 0, luck: 0 },
    ]);
    expect(course).toHaveLength(3);
  });

  test('takes a game that has not begun, and one that a player joins', () => {
    const match = createMatch('pig', { players: 2 });
    expect(review(match.record)).toMatchObject({
      decisions: [],
      course: [winChances(match.state)],
    });
    match.dispatch({ type: 'join', name: 'Cy' });
    match.dispatch({ type: 'enterBust' });
    expect(review(match.record).course.map(({ length }) => length)).toEqual([2, 3]);
  });

  test('refuses a damaged record, a solution of other rules, and a game too long', () => {
    const { record } = createMatch('pig', { players: 2 });
    const withActions = (actions) => ({ ...record, actions });
    expect(errorOf(() => review('{')).code).toBe('invalid_record');
    expect(errorOf(() => review(withActions([{ type: 'pickUp' }]))).details.index).toBe(0);
    expect(errorOf(() => review(record, { solution })).code).toBe('unsupported_rules');
    const busts = Array(2000).fill({ type: 'enterBust' });
    expect(errorOf(() => review(withActions(busts)))).toMatchObject({
      code: 'too_large',
      details: { max: 1250 },
    });
  });
});
