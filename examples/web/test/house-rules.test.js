import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { defineRules, parseRules } from 'bank-or-bust';
import { describeRules } from 'bank-or-bust/sheet';
import * as app from './app.js';
import { pageTest } from './suite.js';

const COOKBOOK = new URL('../../rules/', import.meta.url);

const sentences = (page) => page.locator('.house-rule-card .sentence').allTextContents();
const sentencesOf = (rules) =>
  describeRules(rules).namedRules?.map(({ sentence }) => sentence) ?? [];
const exported = async (page) => JSON.parse(await app.download(page, 'Export'));

async function add(page, label, title) {
  await app.field(page, `${label}: what to add`).selectOption(title);
  await app.press(page, `${label}: add`);
}

pageTest('a rule is written as “when, if, then”, read back, and played', async (page) => {
  const part = (label) => app.field(page, `Rule 1: ${label}`);
  await app.card(page, 'Pig').check();
  await app.openEditor(page);
  await app.press(page, 'Write a rule');
  assert.ok(await app.hasFocus(part('Name')));
  await part('Name').fill('Bumped');
  await part('When').selectOption('A turn has ended');
  assert.match(await app.textOf(page.locator('.issue')), /belongs in a rule/);
  await add(page, 'Rule 1: If', 'Rival');
  await add(page, 'Rule 1: If', 'Score');
  await part('If: Score: kind').selectOption('Range');
  await part('If: Score: At least').fill('10');
  await part('Then 1: kind').selectOption('Add to the score');
  await part('Then 1: Add to the score: kind').selectOption('Multiplied');
  await part('Then 1: Add to the score 1').fill('-1');
  await app.press(page, 'Rule 1: Then 1: Add to the score: add');
  await part('Then 1: Add to the score 2: kind').selectOption('Turn total');
  await add(page, 'Rule 1', 'To');

  const when = { score: { min: 10 }, rival: 'level' };
  const rule = {
    name: 'Bumped',
    on: 'turnEnd',
    when,
    do: [{ addToScore: [-1, 'turnPoints'] }],
    to: 'rival',
  };
  const rules = { extends: 'pig', houseRules: [rule] };
  assert.deepEqual(await exported(page), rules);
  assert.deepEqual(await sentences(page), sentencesOf(rules));

  await app.saveRules(page);
  await app.start(page, { realDice: true });
  await app.enter(page, 20, 20);
  assert.deepEqual(await app.scores(page), [0, 20]);
  assert.match(await app.textOf(page.locator('.banner')), /^House rule: Bumped .*Ann loses 20/);
});

pageTest('rules are taken from the cookbook, ordered and removed', async (page) => {
  const names = async () => (await exported(page)).houseRules?.map(({ name }) => name);
  await app.card(page, 'Pig').check();
  await app.openEditor(page);
  const offered = await app.field(page, 'Cookbook: what to add').textContent();
  assert.doesNotMatch(offered, /On the board first/, 'Pig has no pick-up');
  await add(page, 'Cookbook', 'Two 6s running');
  await add(page, 'Cookbook', 'Three throws only');

  await app.press(page, 'Rule 2: move up');
  assert.ok(await app.hasFocus(app.button(page, 'Rule 1: move up')));
  assert.deepEqual(await names(), ['Three throws only', 'Two 6s running']);
  assert.deepEqual(await sentences(page), sentencesOf(await exported(page)));
  await app.press(page, 'Rule 1: remove');
  await app.press(page, 'Rule 1: remove');
  assert.ok(await app.hasFocus(app.button(page, 'Write a rule')));
  assert.equal(await names(), undefined);
});

pageTest('every table of the cookbook goes through the editor unchanged', async (page) => {
  await app.openEditor(page);
  for (const name of readdirSync(COOKBOOK)) {
    const file = readFileSync(new URL(name, COOKBOOK));
    const { rules } = parseRules(file);
    await app.importRules(page, file);
    await page.getByText('Imported rules.json.').waitFor();
    assert.deepEqual(await sentences(page), sentencesOf(rules), name);
    for (const place of (rules.houseRules ?? []).keys()) {
      await app.press(page, `Rule ${place + 1}: Edit`);
      assert.equal(await page.locator('.house-rules option:disabled').count(), 0, name);
      await app.press(page, `Rule ${place + 1}: Close`);
    }
    assert.deepEqual(defineRules(await exported(page)), rules, name);
    await app.press(page, 'Discard the draft');
    await app.answer(page, 'Discard the draft');
  }
});

pageTest('a table that only a house rule ends says so', async (page) => {
  const houseRules = [
    { name: 'Big turn', on: 'scored', when: { turnPoints: { min: 30 } }, do: 'win' },
  ];
  await app.useRules(page, { extends: 'pig', target: null, houseRules });
  await app.start(page);
  assert.equal(await app.textOf(page.locator('.title span')), 'Until a house rule ends it');
});
