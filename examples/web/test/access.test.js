import assert from 'node:assert/strict';
import * as app from './app.js';
import { PHONE } from './browser.js';
import { pageTest } from './suite.js';

/** Rolls 5 2 4 4 2 1, then 5 5 5 2. */
const seed = '144';

async function tabTo(page, locator, key = 'Tab') {
  for (let presses = 0; presses < 40; presses++) {
    if (await app.hasFocus(locator)) return;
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
    assert.ok(await app.hasFocus(roll), 'Roll keeps the focus while it is out of use');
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
    assert.ok(await app.hasFocus(app.button(page, 'Rules')));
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
    await page.keyboard.type('r234b');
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
    await app.openEditor(page);
    await app.importRules(page, long);
    await page.getByRole('alert').waitFor();
    await app.field(page, 'Scoring chart: Single dice: 1s').fill(long);
    await assertFits('editor');
    await app.press(page, 'Back');

    await app.setUp(page, {
      players: [...'12345678'].map((seat) => long.slice(1) + seat),
      partners: true,
    });
    await assertFits('setup');
    await app.start(page, { players: [] });
    await app.field(page, 'Hints').check();
    await app.press(page, /^Roll/);
    await app.selectDice(page, [1, 5]);
    await assertFits('table');
    for (const dialog of ['Score sheet', 'Players', 'Rules']) {
      await app.press(page, dialog);
      await assertFits(dialog);
      await app.closeDialog(page);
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
    await app.closeDialog(page);
    await app.insist(page, 100_000_000);
    await assertFits('result');
    await app.play(page, 'Review');
    await page.locator('.course').waitFor();
    await assertFits('review');
    await page.getByRole('link', { name: 'Past games' }).click();
    await page.getByRole('region', { name: 'Statistics' }).waitFor();
    await assertFits('past games');
  },
  { seed, viewport: { ...PHONE, width: 320 }, hasTouch: true },
);

pageTest('the focus stays in a list whose rows come and go', async (page) => {
  async function assertFocusAfter(button, label) {
    await app.button(page, button).press('Enter');
    assert.ok(await app.hasFocus(app.field(page, label)), label);
  }
  await assertFocusAfter('Add a player', 'Player 3 name');
  await assertFocusAfter('Remove player 3', 'Player 2 name');

  await app.openEditor(page);
  const lines = 'Scoring chart: Custom lines';
  await assertFocusAfter(`${lines}: add`, `${lines} 1: kind`);
  await assertFocusAfter(`${lines}: add`, `${lines} 2: kind`);
  await assertFocusAfter(`${lines} 1: remove`, `${lines} 1: kind`);
  await assertFocusAfter(`${lines} 1: remove`, `${lines}: add`);
});

pageTest('U undoes from the scorekeeper’s box, and types nothing', async (page) => {
  await app.start(page, { realDice: true });
  await app.enter(page, 500);
  await page.keyboard.type('u35');
  assert.deepEqual(await app.scores(page), [0, 0]);
  assert.equal(await app.field(page, 'Points this turn').inputValue(), '35');
});

const ON_A_PHONE = { seed, viewport: PHONE, hasTouch: true };

const isCutOff = (box) => box.evaluate(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth);

/** Whether all of it is on the screen, and above the editor's bar. */
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    const limit = document.querySelector('.verdict')?.getBoundingClientRect().top ?? innerHeight;
    return top >= 0 && bottom <= limit;
  });

pageTest(
  'on a phone, names and numbers are shown whole',
  async (page) => {
    await app.setUp(page, { players: ['Grandma Rose', 'Grandma Ruth'], partners: true });
    assert.equal(await isCutOff(app.field(page, 'Player 1 name')), false);
    await app.openEditor(page);
    const box = app.field(page, 'Scoring chart: Three of a kind: 1s');
    await box.fill('1,000,000');
    assert.equal(await isCutOff(box), false);
  },
  ON_A_PHONE,
);

pageTest(
  'on a phone, the dice, the advice and the buttons share the first screen',
  async (page) => {
    await app.start(page, { game: 'Farkle' });
    await app.field(page, 'Hints').check();
    await page.keyboard.type('r16');
    await page.getByText('Your dice').waitFor();
    await page.evaluate(() => scrollTo(0, 0));
    for (const part of ['.dice', '.move-hint', '.moves'])
      assert.ok(await isInView(page.locator(part)), part);
  },
  ON_A_PHONE,
);

pageTest(
  'on a phone, an error is brought into view',
  async (page) => {
    await app.openEditor(page);
    const opening = app.field(page, 'Opening score');
    await opening.evaluate((box) => box.scrollIntoView({ block: 'end' }));
    await opening.fill('lots');
    assert.ok(await isInView(page.locator('.issue')));

    await opening.fill('0');
    await app.field(page, 'Dice').selectOption('2');
    for (const face of [1, 5])
      await app.field(page, `Scoring chart: Single dice: ${face}s`).fill('0');
    await page.evaluate(() => scrollTo(0, 0));
    await app.press(page, '1 error');
    assert.ok(await isInView(page.locator('.issue')));
  },
  ON_A_PHONE,
);
