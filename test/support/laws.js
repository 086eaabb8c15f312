// What holds in every game. A law is given a game from `anyGame`, and returns the check of each
// attempt in it. `npm test` and `npm run soak` share them.
import assert from 'node:assert/strict';
import { legalMoves, listKeeps, previewKeep, scoreRoll, tryReduce } from 'bank-or-bust';
import { drawAction } from './games.js';
import { createRandom } from './random.js';
import { deepFreeze, viaJson } from './helpers.js';
import { countIn, selectionsOf, sorted, without } from './naive-scorer.js';
import { Referee, verdictOn } from './referee/index.js';

/** Whether `actual` has all that `expected` has. It is many times as fast as `assert`'s own. */
function holds(actual, expected) {
  if (Object.is(actual, expected)) return true;
  if (!actual || !expected || typeof expected !== 'object') return false;
  if (Array.isArray(expected)) {
    return actual.length === expected.length && expected.every((v, i) => holds(actual[i], v));
  }
  for (const key in expected) if (!holds(actual[key], expected[key])) return false;
  return true;
}

function assertHolds(actual, expected) {
  if (!holds(actual, expected)) assert.deepEqual(actual, expected);
}

const assertSame = (a, b) => void (assertHolds(a, b), assertHolds(b, a));

const arePartners = ({ players }, a, b) =>
  a === b || (players[a].team !== null && players[a].team === players[b].team);
const eventOf = (state, type) => state.events.find((event) => event.type === type);
const changesOf = (state) => state.events.filter((event) => event.type === 'scoreChanged');

/** A check of the accepted actions alone. */
const onAccepted =
  (check) =>
  ({ before, action, result }) =>
    result.ok && check(before, action, result.state);

export const LAWS = {
  'a bust never changes a banked score, except by a rule that the game has and an event reports': ({
    rules,
  }) =>
    onAccepted((before, action, after) => {
      if (!eventOf(after, 'busted')) return;
      const { dice = [], wipe } = action;
      const { scorelessTurns } = before.players[before.current];
      const applies = {
        wipe:
          (rules.doubleBadFace === 'wipe' && (wipe || countIn(dice, rules.badFace) === 2)) ||
          (rules.fourTwos === 'wipe' && (wipe || countIn(dice, 2) >= 4)),
        penalty: rules.scorelessPenalty?.turns === scorelessTurns + 1,
        bustScore: rules.bustScore > 0,
      };
      let reported = 0;
      for (const { reason, delta } of changesOf(after)) {
        assert.ok(applies[reason], `A bust changed a score by a ${reason}.`);
        reported += delta;
      }
      after.players.forEach(({ score }, seat) => {
        const change = arePartners(before, seat, before.current) ? reported : 0;
        assert.equal(score, before.players[seat].score + change);
      });
    }),

  'every column is its head start plus its scoreChanged events': ({ table }) => {
    const sums = table.players.map(({ score }) => score);
    return onAccepted((_, action, after) => {
      if (action.type === 'join') {
        const partner = sums.findIndex((__, seat) => arePartners(after, seat, sums.length));
        sums.push(sums[partner] ?? action.score ?? 0);
      }
      for (const { player, delta, score } of changesOf(after)) {
        assert.notEqual(delta, 0);
        for (const seat of sums.keys()) if (arePartners(after, seat, player)) sums[seat] += delta;
        assert.equal(score, sums[player]);
      }
      after.players.forEach(({ score }, seat) => assert.equal(score, sums[seat]));
    });
  },

  'nobody else’s turn changes a column, except by a gift or an adjustment': ({ rules }) =>
    onAccepted((before, action, after) => {
      before.players.forEach(({ score }, seat) => {
        if (score === after.players[seat].score || arePartners(before, seat, before.current))
          return;
        const { reason } = changesOf(after).find(({ player }) => arePartners(before, seat, player));
        const isGift = reason === 'gift' && rules.overshoot === 'toLowest';
        assert.ok(isGift || (reason === 'adjust' && action.type === 'adjust'));
      });
    }),

  'an unfinished game always has a move, and a finished one accepts nothing': ({ seed }) =>
    onAccepted((before, action, after) => {
      assert.equal(legalMoves(after).length === 0, after.phase === 'over');
      if (after.phase !== 'over') return;
      const random = createRandom(seed);
      for (const late of [action, drawAction(before, random), drawAction(before, random)]) {
        assert.equal(tryReduce(after, { ...late, revision: undefined }).error?.code, 'game_over');
      }
    }),

  'dice are conserved within a turn': ({ rules }) =>
    onAccepted((before, action, { turn, phase, events }) => {
      if (rules.game !== 'tenThousand' || phase === 'over') return;
      const aside = turn.kept.reduce((count, keep) => count + keep.length, 0);
      const areHot = aside === rules.dice && turn.roll === null;
      assert.equal(turn.diceLeft, areHot ? rules.dice : rules.dice - aside);
      if (turn.roll) assert.equal(turn.roll.length, turn.diceLeft);
      if (action.type === 'keep') assert.ok(without(before.turn.roll, events[0].dice));
    }),

  'a roll is a bust exactly when it offers no keep, four 2s and an instant win aside': ({
    rules,
  }) =>
    onAccepted((_, { type, dice }, after) => {
      if (rules.game !== 'tenThousand' || type !== 'roll' || after.endReason === 'instantWin')
        return;
      const areFourTwos = rules.fourTwos !== 'score' && countIn(dice, 2) >= 4;
      const isBust = areFourTwos || listKeeps(dice, rules).length === 0;
      assert.equal(Boolean(eventOf(after, 'busted')), isBust);
      assert.equal(after.phase === 'keep', !isBust);
    }),

  'each player gets exactly the last turns that are owed': ({ rules, table }) => {
    let owed = null;
    return onAccepted((before, action, after) => {
      const count = after.players.length;
      const stepsFrom = (from, seat) => (seat - from + count) % count;
      if (eventOf(after, 'targetReached')) {
        assert.equal(owed, null, 'The last turns started again.');
        const from = rules.ending === 'lastTurn' ? before.current : table.first;
        owed = [...after.players.keys()]
          .filter((seat) => rules.ending !== 'immediate' && after.players[seat].active)
          .filter((seat) => stepsFrom(from, seat) > stepsFrom(from, before.current))
          .sort((a, b) => stepsFrom(from, a) - stepsFrom(from, b));
      }
      if (owed === null) return assert.notEqual(after.endReason, 'target');
      if (action.type === 'leave') owed = owed.filter((seat) => seat !== action.player);
      if (eventOf(after, 'turnStarted')) assert.equal(after.current, owed.shift());
      if (after.phase !== 'over') assertSame(after.finalTurns, [after.current, ...owed]);
      if (after.endReason === 'target') assertSame(owed, []);
      if (after.endReason === 'rounds') assert.equal(after.round, rules.rounds);
    });
  },

  'winners are still playing, and have the top score unless they won outright': () =>
    onAccepted((_, __, { phase, endReason, winners, players }) => {
      assert.equal(winners.length > 0, phase === 'over' && endReason !== 'abandoned');
      for (const seat of winners) {
        const { active, score } = players[seat];
        const isTop = players.every((other) => !other.active || other.score <= score);
        assert.ok(active && (isTop || endReason === 'instantWin'));
      }
    }),

  'every verdict, state and event is that of a referee written separately': ({ rules, table }) => {
    const referee = new Referee(rules, table);
    return ({ action, result }) => {
      assert.equal(result.ok ? null : result.error.code, verdictOn(referee, action));
      if (!result.ok) return;
      referee.play(action);
      assertHolds(result.state, referee.view());
    };
  },
};

/** Every roll, bank and pick-up, each selection from the roll, and some that are not. */
function imaginableMoves({ turn }) {
  const counts = new Set([0, 1, 2, 3, 4, 5, 6, 7, turn.diceLeft, turn.diceLeft + 1]);
  const roll = turn.roll ?? [1, 5];
  const unrolled = [1, 5].map((face) => new Array(countIn(roll, face) + 1).fill(face));
  const keeps = [[], ...unrolled, ...selectionsOf(roll)];
  return [
    ...[...counts].map((count) => ({ type: 'roll', dice: new Array(count).fill(3) })),
    ...keeps.map((dice) => ({ type: 'keep', dice })),
    { type: 'bank' },
    { type: 'pickUp' },
  ];
}

const labelOf = ({ type, dice, count = dice?.length }) =>
  `${type} ${type === 'keep' ? dice : count}`;

/** These need no memory of the game and cost many times as much, so a soak samples the attempts. */
export const COSTLY_LAWS = {
  'a move is accepted exactly when legalMoves lists it':
    () =>
    ({ before }) => {
      const accepted = imaginableMoves(before).filter((move) => tryReduce(before, move).ok);
      const listed = legalMoves(before).map(labelOf);
      const isImagined = ({ count }) => !(count > 7 && count < before.turn.diceLeft);
      assert.equal(new Set(listed).size, listed.length);
      assertSame(
        legalMoves(before).filter(isImagined).map(labelOf).sort(),
        accepted.map(labelOf).sort(),
      );
    },

  'no action, refused or not, changes its arguments':
    () =>
    ({ before, action }) => {
      const text = JSON.stringify([before, action]);
      const copies = JSON.parse(text);
      tryReduce(...copies);
      assert.equal(JSON.stringify(copies), text);
    },

  'a state that went through JSON and a deep freeze plays on identically':
    () =>
    ({ before, action, result }) => {
      const stored = deepFreeze(viaJson(before));
      assertSame(stored, before);
      assertSame(tryReduce(stored, deepFreeze(viaJson(action))), result);
    },

  'the order of the dice never changes a score': ({ rules }) =>
    onAccepted((before, action, after) => {
      if (!action.dice) return;
      const dice = sorted(action.dice).reverse();
      const { state } = tryReduce(before, { ...action, dice });
      assertSame([state.players, state.turn.points], [after.players, after.turn.points]);
      if (action.type === 'roll') assertSame(scoreRoll(dice, rules), scoreRoll(action.dice, rules));
    }),

  'parts that an action leaves alone keep their identity': () =>
    onAccepted((before, { type }, after) => {
      if (after.phase === 'over') return assert.equal(after.rules, before.rules);
      const assertKept = (old, part, name) =>
        assert.ok(old === part || !holds(old, part), `An equal ${name} is a new object.`);
      for (const key of ['rules', 'players', 'offer', 'finalTurns', 'winners']) {
        assertKept(before[key], after[key], key);
      }
      if (type === 'join' || type === 'adjust') assert.equal(after.turn, before.turn);
      assertKept(before.turn.kept, after.turn.kept, 'tray');
      before.players.forEach((player, seat) => assertKept(player, after.players[seat], 'player'));
    }),

  'previewKeep foretells a keep and the bank after it':
    ({ rules }) =>
    ({ before, action, result }) => {
      if (action.type !== 'keep' || 'player' in action || 'revision' in action) return;
      const preview = previewKeep(before, action.dice);
      if (!result.ok) return assertSame(preview, result);
      const { points, lines } = eventOf(result.state, 'kept');
      const overshoots = Boolean(eventOf(result.state, 'overshot'));
      const hotDice = action.dice.length === before.turn.roll.length;
      assertSame(preview, {
        ok: true,
        points,
        lines,
        turnPoints: before.turn.points + points,
        diceLeft: hotDice ? rules.dice : before.turn.diceLeft - action.dice.length,
        hotDice,
        overshoots,
        bankError: overshoots ? null : (tryReduce(result.state, { type: 'bank' }).error ?? null),
      });
    },
};
