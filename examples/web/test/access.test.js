import assert from 'node:assert/strict';
import * as app from './app.js';
import { PHONE } from './browser.js';
import { pageTest } from './suite.js';

/** Rolls 5 2 4 4 2 1, then 5 5 5 2. */
const seed = '144';

const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);

async function tabTo(page, locator, key = 'Tab') {
  for (let presses = 0; presses < 40; presses++) {
    if (await hasFocus(locator)) return;
    await page.keyboard.press(key);
  }
  assert.fail(`${key} never reached ${locator}`);
}

pageTest(
  'a game is set up and played with Tab, the arrows, Enter and Space',
  async (page) => {
    const { keyboard } = page;
    await tabTo(page, page.getByRole('radio', { name: /^10,000 The classic/ }));
    await keyboard.press('ArrowRight');
    await keyboard.press('ArrowRight');
    await tabTo(page, app.field(page, 'Player 1 name'));
    await keyboard.type('Rub 1');
    await tabTo(page, app.button(page, 'Start Farkle'));
    await keyboard.press('Enter');

    const roll = app.button(page, /^Roll/);
    await tabTo(page, roll);
    await keyboard.press('Enter');
    assert.equal(await app.announcement(page), 'Rub 1 rolls 5 2 4 4 2 1.');
    assert.ok(await hasFocus(roll), 'Roll keeps the focus while it is out of use');
    await tabTo(page, app.button(page, 'Die 6 shows 1'), 'Shift+Tab');
    await keyboard.press('Space');
    assert.equal(
      await app.textOf(page.getByRole('status', { name: 'Selection' })),
      'Selected 100, for a turn total of 100.',
    );
    await tabTo(page, roll);
    await keyboard.press('Enter');
    assert.deepEqual(await app.trayDice(page), [1]);

    await tabTo(page, app.button(page, 'Rules'), 'Shift+Tab');
    await keyboard.press('Enter');
    await page.getByRole('dialog', { name: 'Farkle' }).waitFor();
    await keyboard.press('u');
    await keyboard.press('Escape');
    await page.locator('dialog').waitFor({ state: 'detached' });
    assert.ok(await hasFocus(app.button(page, 'Rules')));
    assert.deepEqual(await app.trayDice(page), [1]);
  },
  { seed },
);

pageTest(
  'single keys roll, select, bank and undo',
  async (page) => {
    await app.start(page, { game: 'Farkle' });
    await app.field(page, 'Hints').check();
    await page.keyboard.type('br16b');
    assert.equal(await app.turnTotal(page), 150);
    await page.keyboard.type('r1235b');
    assert.deepEqual(await app.scores(page), [650, 0]);
    await page.keyboard.type('u');
    assert.deepEqual(await app.scores(page), [0, 0]);
    assert.deepEqual(await app.rolledDice(page), [5, 5, 5, 2]);
  },
  { seed },
);

pageTest('dice tumble, unless less motion is asked for', async (page) => {
  const animation = () =>
    page.locator('.cube').evaluate((cube) => getComputedStyle(cube).animationName);
  await app.start(page, { game: 'Pig' });
  await app.press(page, /^Roll/);
  assert.equal(await animation(), 'none');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  assert.equal(await animation(), 'tumble');
});

pageTest(
  'nothing scrolls sideways on a narrow phone',
  async (page) => {
    async function assertFits(screen) {
      const overflows = await page
        .locator('html, dialog, .table')
        .evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).length);
      assert.equal(overflows, 0, screen);
    }
    const long = 'W'.repeat(40);
    const custom = [{ name: long, points: 1_000_000, dice: [2, 2, 3, 3, 4, 6] }];
    await app.useRules(page, { extends: 'zilch', name: long, scoring: { custom } });
    await app.press(page, 'Edit house rules');
    await app.importRules(page, long);
    await page.getByRole('alert').waitFor();
    await app.field(page, 'Scoring chart: Single dice: 1s').fill(long);
    await assertFits('editor');
    await app.press(page, 'Cancel');

    await app.setUp(page, { players: Array(8).fill(long), partners: true });
    await assertFits('setup');
    await app.press(page, /^Start/);
    await app.field(page, 'Hints').check();
    await app.press(page, /^Roll/);
    await app.selectDice(page, [1, 5]);
    await assertFits('table');
    for (const dialog of ['Score sheet', 'Rules']) {
      await app.press(page, dialog);
      await assertFits(dialog);
      await app.press(page, 'Close');
    }

    await app.press(page, 'New game');
    await app.start(page, { game: 'Hog', players: [] });
    await app.field(page, 'Dice to throw').fill('100');
    await app.press(page, 'Roll 100 dice');
    await assertFits('a hundred dice');

    await app.press(page, 'New game');
    await app.start(page, { players: [], realDice: true });
    await app.press(page, 'Correct a score');
    await assertFits('scorekeeper');
    await app.press(page, 'Close');
    await app.enter(page, 100_000_000);
    await assertFits('result');
  },
  { seed, viewport: { ...PHONE, width: 320 }, hasTouch: true },
);
