// Dice by their place.
import { createRoller, playMove, previewKeep, tray } from 'bank-or-bust';
import { expect, test } from 'vitest';
import { codeOf, errorOf, pig, play, refusalOf, tenThousand, viaJson } from './setup.js';

const keepAt = (...at) => ({ type: 'keep', at });
/** A held die is in brackets, and one that waits to be rolled is a dot. */
const picture = (state) =>
  tray(state)
    .dice.map(({ face, held }) => (held ? `[${face}]` : (face ?? '.')))
    .join('');

const rolled = play(tenThousand({ pickUp: true }), 'roll 253516');

test('held dice stay where they are, and a roll fills the other places in order', () => {
  const game = play(rolled, keepAt(3));
  expect(picture(game)).toBe('...[5]..');
  const next = play(game, 'roll 62314');
  expect(picture(next)).toBe('623[5]14');
  expect(tray(next).dice.slice(2, 5)).toEqual([
    { face: 3, held: false, at: 2, selectable: false },
    { face: 5, held: true, at: null, selectable: false },
    { face: 1, held: false, at: 3, selectable: true },
  ]);
  expect(picture(viaJson(play(next, keepAt(3))))).toBe('...[5][1].');
});

test('a keep by faces takes the first dice that show them', () => {
  expect(picture(play(rolled, 'keep 15'))).toBe('.[5]..[1].');
});

test('hot dice lie held until the full set is rolled', () => {
  const hot = play(rolled, 'keep 155, roll 444, keep 444');
  expect(picture(hot)).toBe('[4][5][4][5][1][4]');
  expect(tray(hot).keeps).toMatchObject([{ points: 200 }, { lines: [{ line: 'threeOfAKind' }] }]);
  expect(picture(play(hot, 'roll 223341, keep 1'))).toBe('.....[1]');
});

test('picked-up dice keep their places', () => {
  const offered = play(rolled, keepAt(3, 4), 'bank');
  expect(picture(offered)).toBe('......');
  expect(picture(play(offered, 'pickUp'))).toBe('...[5][1].');
});

test('in a state without places the held dice come first', () => {
  const stored = viaJson(play(rolled, keepAt(3, 4)));
  delete stored.internal.held;
  expect(picture(stored)).toBe('[1][5]....');
  expect(picture(play(stored, 'roll 2253, keep 5'))).toBe('[1][5]..[5].');
});

test('playMove returns both the places and the faces, and takes them back', () => {
  const options = { player: 0, roller: createRoller(1) };
  const { action, state } = playMove(rolled, keepAt(4, 3), options);
  expect(action).toEqual({ type: 'keep', at: [4, 3], dice: [1, 5], player: 0 });
  expect(play(rolled, action)).toEqual(state);
  expect(previewKeep(rolled, { at: [4, 3] })).toEqual(previewKeep(rolled, [1, 5]));
});

test.each([
  [keepAt(1, 1), 'invalid_action'],
  [keepAt(-1), 'invalid_action'],
  [keepAt(6), 'invalid_action'],
  [keepAt('0'), 'invalid_action'],
  [{ type: 'keep', at: 0 }, 'invalid_action'],
  [{ type: 'roll', at: [0], dice: [1] }, 'invalid_action'],
  [keepAt(0, 5), 'not_rolled'],
  [{ ...keepAt(0), dice: [5] }, 'not_rolled'],
  [keepAt(), 'not_scoring'],
])('%j is refused as %s', (action, code) => {
  expect(codeOf(play(rolled, 'keep 1, roll 15234'), action)).toBe(code);
});

test('dead are the dice outside the largest part that scores', () => {
  expect(refusalOf(play(tenThousand(), 'roll 622216'), 'keep 62221').details.dead).toEqual([6]);
  expect(refusalOf(play(tenThousand(), 'roll 622216'), 'keep 2216').details.dead).toEqual([
    2, 2, 6,
  ]);
});

test('only 10,000 has a tray', () => {
  expect(errorOf(() => tray(pig()))).toMatchObject({
    code: 'not_in_this_game',
    details: { reason: 'keep' },
  });
});
