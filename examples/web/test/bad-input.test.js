import assert from 'node:assert/strict';
import * as app from './app.js';
import { pageTest } from './suite.js';

const alert = (page) => app.textOf(page.getByRole('alert'));

async function reloadWith(page, key, text) {
  await page.evaluate((item) => localStorage.setItem(...item), [`bank-or-bust.${key}`, text]);
  await page.reload();
}

async function playOneTurn(page) {
  await app.start(page, { realDice: true });
  await app.enter(page, 500);
  assert.deepEqual(await app.scores(page), [500, 0]);
}

pageTest('a damaged saved game gets a message, whatever the damage', async (page) => {
  await playOneTurn(page);
  const text = await app.stored(page, 'game');
  const game = JSON.parse(text);
  const withMatch = (change) =>
    JSON.stringify({ ...game, match: JSON.stringify({ ...JSON.parse(game.match), ...change }) });

  for (const [damaged, reason] of [
    [text.slice(0, 100), /JSON/],
    ['null', /null/],
    [JSON.stringify({ ...game, seats: ['person'] }), /seats do not match/],
    [withMatch({ version: 99 }), /99/],
    [withMatch({ actions: [{ type: 'bank' }] }), /Roll the dice before you bank/],
  ]) {
    await reloadWith(page, 'game', damaged);
    assert.match(await alert(page), /^The saved game could not be read\./);
    assert.match(await alert(page), reason);
    assert.equal(await app.stored(page, 'game'), damaged);
  }
});

pageTest('a damaged saved game is kept through a new game, until it is discarded', async (page) => {
  const damaged = '{"match": "<b>half a sa';
  await reloadWith(page, 'game', damaged);
  await playOneTurn(page);
  assert.equal(await app.stored(page, 'game'), damaged);
  assert.equal(await app.download(page, 'Download the text'), damaged);

  await app.press(page, 'Discard the saved game');
  await page.reload();
  await page.locator('.scoreboard').waitFor();
  assert.deepEqual(await app.scores(page), [500, 0]);
  assert.equal(await page.getByRole('alert').count(), 0);
});

pageTest('damaged house rules in storage are kept as well', async (page) => {
  await app.useRules(page, { extends: 'pig', target: 77 });
  const damaged = (await app.stored(page, 'setup')).replace('77', '-77');
  await reloadWith(page, 'setup', damaged);
  assert.match(await alert(page), /saved setup could not be read.*target.*-77/);
  await playOneTurn(page);
  assert.equal(await app.stored(page, 'setup'), damaged);
});

pageTest('a damaged rules file gets a message, and is kept to be mended', async (page) => {
  const text = app.field(page, 'Text of the rules file');
  await app.press(page, 'Edit house rules');
  await app.field(page, 'Target').fill('4321');
  await app.importRules(page, '{\n  "extends": "pig"\n  "targt": 60 }');
  assert.match(await alert(page), /could not be imported.*line [23]/i);
  assert.equal(await app.field(page, 'Target').inputValue(), '4321');

  await page.reload();
  await app.press(page, 'Edit house rules');
  assert.equal(await text.inputValue(), '{\n  "extends": "pig"\n  "targt": 60 }');
  await text.fill('{ "extends": "pig", "targt": 60 }');
  assert.match(await alert(page), /Did you mean "target"\?/);
  await text.fill('{ "extends": "pig", "target": 60 }');
  await app.press(page, 'Import this text');
  assert.equal(await app.field(page, 'Target').inputValue(), '60');
  assert.equal(await app.stored(page, 'refused-rules'), null);

  await app.importRules(page, Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0xff]));
  await app.press(page, 'Discard the file');
  assert.equal(await text.count(), 0);
});

pageTest('a name such as <b>x</b> stays text everywhere', async (page) => {
  const name = '<b>x</b>';
  async function assertText(...selectors) {
    for (const selector of selectors) {
      assert.ok((await app.textOf(page.locator(selector))).includes(name), selector);
    }
    for (const frame of page.frames()) {
      assert.equal(await frame.locator('b:text-is("x")').count(), 0);
    }
  }
  await app.useRules(page, { extends: 'pig', name });
  await app.start(page, { players: [name, 'Bo'], realDice: true });
  await assertText('h1', '.scoreboard', '.turn-heading');
  await app.enter(page, 100);
  await assertText('.result h2', '.banner', '.log');
  await app.press(page, 'Score sheet');
  assert.ok((await app.print(page)).includes(name));
  await assertText('.score-sheet');
});

pageTest('the game plays with storage full', async (page) => {
  await page.evaluate(() => {
    let key = 0;
    for (let size = 1 << 20; size >= 1; size >>= 1) {
      try {
        for (;;) localStorage.setItem(String(key++), 'x'.repeat(size));
      } catch {
        // Smaller pieces fill what is left.
      }
    }
  });
  await playOneTurn(page);
  assert.match(await alert(page), /storage is full or off/);
});

pageTest(
  'the game plays with storage off',
  async (page) => {
    await playOneTurn(page);
    assert.match(await alert(page), /storage is full or off/);
  },
  {
    beforeLoad: () => {
      // What Chromium does when a site may keep no data.
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Access is denied for this document.', 'SecurityError');
        },
      });
    },
  },
);
