// Retakes the README's picture from the built app: a seeded game, a few rounds in, with hints on.
import { fileURLToPath } from 'node:url';
import { createMatch } from 'bank-or-bust';
import { holdAt } from 'bank-or-bust/strategy';
import * as app from './app.js';
import { launch } from './browser.js';

const path = fileURLToPath(new URL('../../../docs/images/web.png', import.meta.url));
const rules = { extends: 'farkle', target: 5000 };
const seed = 'readme';

/** Dice in the tray, and a large roll with several dice selected. */
const makesAGoodPicture = ({ round, turn }, move) =>
  round >= 5 && turn.kept.length > 0 && move.dice?.length >= 2 && turn.roll.length >= 5;

const browser = await launch();
try {
  const { page } = await browser.open({ seed, viewport: { width: 1200, height: 804 } });
  await app.useRules(page, rules);
  await app.start(page);

  const match = createMatch(rules, { players: 2, seed });
  for (;;) {
    const { state } = match;
    const move = holdAt(350)(state);
    await app.makeMove(page, move, state);
    if (makesAGoodPicture(state, move)) break;
    match.play(move);
  }

  await app.field(page, 'Hints').check();
  await page.locator('.course').waitFor();
  await page.getByText('Your dice').waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  await page.screenshot({ path });
} finally {
  await browser.close();
}
