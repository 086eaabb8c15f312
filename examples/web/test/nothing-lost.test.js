import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import * as app from './app.js';
import { pageTest } from './suite.js';

const ownRules = (page) =>
  page.locator('section:has(> h3:text-is("Your own")) strong').allTextContents();

const valuesOf = (page, labels) =>
  Promise.all(labels.map((label) => app.field(page, label).inputValue()));

pageTest('a second tab follows the first, and plays on from there', async (page) => {
  await app.start(page, { realDice: true });
  await app.enter(page, 500, 600);
  const tab = await app.openTab(page);
  await app.enter(page, 700, 800, 1000, 1500);
  await app.eventually(() => app.scores(tab), [2200, 2900]);
  assert.equal(await app.announcement(tab), 'The game has moved on in another tab.');
  await app.play(tab, 'Bust');
  await app.eventually(() => app.heading(page), 'Bo to play');
  await page.reload();
  await app.eventually(() => app.scores(page), [2200, 2900]);
});

pageTest(
  'a tab that has missed the news catches up, and plays nothing',
  async (page) => {
    await app.start(page, { realDice: true });
    const tab = await app.openTab(page);
    await app.enter(page, 700);
    await app.eventually(() => app.stored(tab, 'game'), await app.stored(page, 'game'));
    await app.play(tab, 'Bust');
    assert.deepEqual(await app.scores(tab), [700, 0]);
    assert.equal(await app.heading(tab), 'Bo to play');
  },
  { beforeLoad: () => addEventListener('storage', (event) => event.stopImmediatePropagation()) },
);

pageTest('a bot in an idle tab takes back nothing', async (page) => {
  await app.start(page, { players: ['Ann', ['Bo', 'Easy bot']], realDice: true });
  await app.enter(page, 500);
  const tab = await app.openTab(page);
  await app.press(page, 'Undo');
  await app.eventually(() => app.heading(tab), 'Ann to play');
  await tab.clock.runFor(10_000);
  await app.enter(page, 1000);
  await app.eventually(() => app.scores(tab), [1000, 0]);
  while ((await app.heading(page)) !== 'Ann to play') await page.clock.runFor(500);
  const log = (of) => app.textOf(of.locator('.log'));
  await app.eventually(async () => (await log(tab)) === (await log(page)), true);
  assert.match(await log(page), /Ann banks 1,000/);
});

pageTest('bots wait while their tab is out of view', async (page) => {
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await app.start(page, { players: [['Ann', 'Easy bot'], 'Bo'] });
  await setHidden(true);
  await page.clock.runFor(10_000);
  assert.equal(await app.announcement(page), '');
  await setHidden(false);
  await app.letBotMove(page);
});

pageTest('rules saved in one tab and a name typed in another are both kept', async (page) => {
  const tab = await app.openTab(page);
  await app.useRules(page, { extends: 'pig', name: 'Ours' });
  await app.field(tab, 'Player 1 name').fill('Ann');
  await page.reload();
  await app.eventually(() => valuesOf(page, ['Player 1 name']), ['Ann']);
  assert.deepEqual(await ownRules(page), ['Ours']);
});

pageTest('a new game replaces none, whether finished or not', async (page) => {
  await app.start(page, { realDice: true });
  await app.enter(page, 500, 600, 700);
  await app.press(page, 'New game');
  await app.start(page, { game: 'Pig' });
  await app.enter(page, 40, 5, 40, 5, 30);
  await app.play(page, 'Play again');
  await app.start(page);

  await page.getByRole('link', { name: 'Past games' }).click();
  await page.getByRole('link', { name: 'Resume' }).last().click();
  await app.eventually(() => app.scores(page), [1200, 600]);
  await page.goBack();
  await page.getByRole('link', { name: 'Open' }).click();
  await page.getByRole('heading', { name: 'Ann wins!' }).waitFor();

  await page.goBack();
  await app.button(page, 'Delete').last().click();
  await app.answer(page, 'Delete');
  assert.equal(await page.locator('.past-game').count(), 2);
});

pageTest('a draft is kept, or given up only after a question', async (page) => {
  const typed = {
    Name: 'Smith family',
    Target: '5000',
    'Opening score': 'lots',
    'Scoring chart: Straight': '',
  };
  const assertKept = async () =>
    assert.deepEqual(await valuesOf(page, Object.keys(typed)), Object.values(typed));
  await app.openEditor(page);
  for (const [label, text] of Object.entries(typed)) await app.field(page, label).fill(text);

  await page.reload();
  await assertKept();
  for (const leave of [() => page.goBack(), () => app.press(page, 'Back')]) {
    await leave();
    await app.openEditor(page);
    await assertKept();
  }
  for (const replace of [
    () => app.importRules(page, '"pig"'),
    () => app.field(page, 'Start from').press('ArrowDown'),
    () => app.press(page, 'Discard the draft'),
  ]) {
    await replace();
    await app.answer(page, 'Cancel');
    await assertKept();
  }
  await app.press(page, 'Discard the draft');
  await app.answer(page, 'Discard the draft');
  assert.deepEqual(await valuesOf(page, ['Target']), ['10000']);
});

pageTest('saved rules are a list, kept until they are deleted', async (page) => {
  async function edit(label, text) {
    await app.openEditor(page);
    await app.field(page, label).fill(text);
    await app.saveRules(page);
  }
  await edit('Name', 'Smith family');
  await app.card(page, 'Farkle').check();
  await app.openEditor(page);
  await app.saveRules(page);
  await edit('Target', '3000');
  assert.deepEqual(await ownRules(page), ['Smith family', 'Farkle']);

  await app.card(page, 'Smith family').check();
  await edit('Target', '4000');
  await edit('Name', 'Jones family');
  assert.deepEqual(await ownRules(page), ['Smith family', 'Farkle', 'Jones family']);
  await app.press(page, 'Delete these rules');
  await app.answer(page, 'Delete');
  assert.deepEqual(await ownRules(page), ['Smith family', 'Farkle']);
  await page.getByRole('radio', { name: /^Smith family.*Target 4,000/ }).waitFor();
});

pageTest('values come back with their alternative', async (page) => {
  const four = 'Scoring chart: Four of a kind';
  const faces = [1, 2, 3, 4, 5, 6].map((face) => `${four}: ${face}s`);
  const values = ['2000', '400', '600', '800', '1000', '1200'];
  await app.openEditor(page);
  await app.field(page, `${four}: kind`).selectOption('By face');
  await app.button(page, '6 errors').waitFor();
  for (const [index, label] of faces.entries()) await app.field(page, label).fill(values[index]);
  await app.field(page, `${four}: kind`).selectOption('Off');
  await page.reload();
  await app.field(page, `${four}: kind`).selectOption('By face');
  assert.deepEqual(await valuesOf(page, faces), values);

  const line = (label) => `Scoring chart: Custom lines 1: ${label}`;
  await app.press(page, 'Scoring chart: Custom lines: add');
  await app.field(page, line('Name')).fill('Ours');
  await app.field(page, line('Points')).fill('250');
  await app.field(page, line('Dice 1')).selectOption('4');
  await app.field(page, line('kind')).selectOption('Groups');
  await app.field(page, line('Points')).fill('300');
  await app.field(page, line('kind')).selectOption('Dice');
  assert.deepEqual(await valuesOf(page, ['Name', 'Points', 'Dice 1'].map(line)), [
    'Ours',
    '300',
    '4',
  ]);
});

pageTest('teams stay as they are when a player comes and goes', async (page) => {
  const teams = [1, 2, 3, 4].map((seat) => `Player ${seat} team`);
  await app.setUp(page, { players: [...'WXYZ'], partners: true });
  for (const [index, team] of [...'AABB'].entries())
    await app.field(page, teams[index]).selectOption(team);
  await app.press(page, 'Add a player');
  await app.press(page, 'Remove player 5');
  assert.deepEqual(await valuesOf(page, teams), [...'AABB']);
});

pageTest('all that release 1.0.0 stored still opens', async (page) => {
  const fixture = new URL('../../../test/fixtures/v1/web-storage.json', import.meta.url);
  const items = JSON.parse(readFileSync(fixture, 'utf8'));
  await app.reopenWith(page, items);
  assert.equal(await app.heading(page), 'Cy to play');
  assert.deepEqual(await app.scores(page), [150, 0]);
  assert.deepEqual(await page.locator('.column .names').allTextContents(), ['AnnCy', 'BoDi bot']);
  assert.equal(await app.field(page, 'Hints').isChecked(), true);
  await app.press(page, 'Undo');
  assert.equal(await app.turnTotal(page), 500);
  await app.press(page, 'Roll 3 dice');
  assert.deepEqual(await app.rolledDice(page), [6, 3, 4]);

  await app.press(page, 'New game');
  await page.reload();
  assert.equal(await app.card(page, 'Smith family').isChecked(), true);
  assert.deepEqual(await ownRules(page), ['Smith family']);
  assert.deepEqual(await valuesOf(page, ['Player 4 name', 'Player 4 is', 'Player 4 team']), [
    'Di',
    'easyBot',
    'B',
  ]);
  assert.deepEqual(
    JSON.parse(await app.stored(page, 'rules')),
    JSON.parse(items['bank-or-bust.setup']).houseRules,
  );
  await app.openEditor(page);
  assert.deepEqual(await valuesOf(page, ['Text of the rules file']), [
    items['bank-or-bust.refused-rules'],
  ]);
});
