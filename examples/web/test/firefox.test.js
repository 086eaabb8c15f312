// Playwright drives only its own build of Firefox. Puppeteer drives any, over WebDriver BiDi.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createMatch } from 'bank-or-bust';
import { holdAt } from 'bank-or-bust/strategy';
import { launch } from 'puppeteer-core';
import { DESKTOP, findBrowser, serve } from './browser.js';

test('in Firefox, a game with hints is played to the end, reloaded and reviewed', async (t) => {
  const executablePath = findBrowser('FIREFOX_PATH', ['firefox', 'firefox-esr']);
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: DESKTOP,
    extraPrefsFirefox: { 'intl.accept_languages': 'en', 'ui.prefersReducedMotion': 1 },
    timeout: 120_000,
  });
  const server = await serve();
  t.after(() => Promise.all([browser.close(), server.close()]));

  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const problems = [];
  page.on('pageerror', (error) => problems.push(error));
  const click = (selector) => page.locator(selector).click();
  const press = (text) => click(`button:not([aria-disabled=true])::-p-text(${text})`);
  const scores = () => page.$$eval('.score', (all) => all.map(({ textContent }) => textContent));

  await page.goto(`${server.resolvedUrls.local[0]}?seed=firefox`);
  await press('Edit house rules');
  await page.locator('[aria-label=Target]').fill('1500');
  await press('Use these rules');
  await page.locator('[aria-label="Player 2 is"]').fill('person');
  await press('Start');
  await click('.hints [role=switch]');
  await page.waitForSelector('.plan');

  const match = createMatch(
    { extends: 'tenThousand', target: 1500 },
    { players: 2, seed: 'firefox' },
  );
  while (match.state.phase !== 'over') {
    const move = holdAt(300)(match.state);
    if (move.type !== 'keep') await press(move.type === 'roll' ? 'Roll' : 'Bank');
    for (const face of move.dice ?? [])
      await click(`[aria-label$="shows ${face}"][aria-pressed=false]`);
    match.play(move);
  }

  await page.reload();
  await page.waitForSelector('.result');
  assert.deepEqual(
    await scores(),
    match.state.players.map(({ score }) => score.toLocaleString('en')),
  );
  await press('Review');
  await page.waitForSelector('.player-review');
  assert.deepEqual(problems, []);
});
