import assert from 'node:assert/strict';
import { createMatch } from 'bank-or-bust';
import { solve } from 'bank-or-bust/strategy';
import * as app from './app.js';
import { pageTest } from './suite.js';

const percent = (chance) => `${Number((100 * chance).toFixed(1))}%`;

const advice = (page) => page.getByRole('status', { name: 'Advice' });
const bustChance = (page) => app.textOf(page.locator('.bust-chance'));

/** The worker answers in its own time, so this waits for the figures. */
const seeChances = (page, first) =>
  page
    .getByRole('list', { name: 'Chance of winning' })
    .filter({ hasText: `Ann ${percent(first)}Bo ${percent(1 - first)}` })
    .waitFor();

pageTest(
  'play goes on while the worker solves, and then the hints are those of perfect play',
  async (page) => {
    // The worker is held back, so that "meanwhile" does not depend on the machine's speed.
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.context().route(/solver\.worker/, (route) => released.then(() => route.continue()));

    await app.start(page, { game: 'Pig' });
    await app.field(page, 'Hints').check();
    await app.press(page, 'Roll 1 die');
    assert.equal(await app.turnTotal(page), 3);
    assert.equal(await bustChance(page), 'Chance of a bust with 1 die 16.7%');
    const bar = await page.getByRole('progressbar').elementHandle();
    release();

    const solution = await solve('pig');
    const match = createMatch('pig', { players: 2, seed: '1' });
    await seeChances(page, solution.winChance(match.roll()));
    assert.equal(await bar.evaluate(({ value }) => value), 1);
    assert.equal(await app.textOf(advice(page)), 'Perfect playroll 1 die');

    for (let rolls = 0; rolls < 6; rolls++) {
      await app.press(page, 'Roll 1 die');
      const state = match.roll();
      const [{ move, winChance }] = solution.advise(state);
      await seeChances(page, state.current === 0 ? winChance : 1 - winChance);
      await advice(page).getByText(move.type).waitFor();
    }
    const line = await page.locator('.course polyline').getAttribute('points');
    assert.equal(line.split(' ').length, 3, 'the start of two turns, and now');

    await page.reload();
    await seeChances(page, 1 - solution.winChance(match.state));
  },
  { seed: '1' },
);

pageTest(
  'a larger table has the odds and a move, which can be taken up',
  async (page) => {
    await app.start(page, { players: ['Ann', 'Bo', 'Cy'] });
    await app.field(page, 'Hints').check();
    assert.equal(await bustChance(page), 'Chance of a bust with 6 dice 2.3%');
    await app.press(page, 'Roll 6 dice');
    await app.selectDice(page, [1, 5]);
    assert.equal(await bustChance(page), 'Chance of a bust with 4 dice 15.7%');
    await app.press(page, 'Select these dice');
    assert.equal(await app.turnTotal(page), 100);
    assert.equal(await bustChance(page), 'Chance of a bust with 5 dice 7.7%');
    assert.equal(await page.getByText('Chance of winning').count(), 0);
  },
  { seed: '144' },
);

pageTest('rules that cannot be solved say so, and still have a move', async (page) => {
  await app.start(page, { game: 'Zilch' });
  await app.field(page, 'Hints').check();
  await page.getByText('The solver cannot treat this table’s “Scoreless penalty”.').waitFor();
  await advice(page)
    .filter({ hasText: /^A good move\s*roll 6 dice$/ })
    .waitFor();
});

pageTest('a scorekeeper has the chances too, for scores that dice can make', async (page) => {
  const rules = { extends: 'tenThousand', target: 1000 };
  await app.useRules(page, rules);
  await app.start(page, { realDice: true });
  await app.field(page, 'Hints').check();
  assert.equal(await page.locator('.bust-chance').count(), 6);
  await app.enter(page, 75);
  await page.getByText('The solution does not cover these scores.').waitFor();
  await app.press(page, 'Undo');
  await seeChances(page, (await solve(rules)).firstPlayerWinChance);
});
