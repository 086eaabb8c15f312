// Serves the built app on the loopback address and opens it in Chromium.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { preview } from 'vite';

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 640 };

/** The browser that this variable names, or else the first of these names on the PATH. */
export function findBrowser(variable, names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] || onPath.find(existsSync);
  if (path) return path;
  throw new Error(`${names[0]} is not on the PATH. Install it, or set ${variable} to its program.`);
}

export const serve = () =>
  preview({
    root: fileURLToPath(new URL('..', import.meta.url)),
    // Serving from a folder shows that the built files work wherever they are put.
    base: '/some/folder/',
    preview: { host: '127.0.0.1', port: 0 },
    logLevel: 'error',
  });

export async function launch() {
  const browser = await chromium.launch({
    executablePath: findBrowser('CHROMIUM_PATH', ['chromium', 'chromium-browser', 'google-chrome']),
    args: ['--disable-gpu', '--disable-quic'],
  });
  const server = await serve();

  /**
   * Opens the app with empty storage. `problems` gathers what goes wrong in the page. Its clock stands
   * still, so a bot moves only when a test lets time pass.
   */
  async function open({ seed = 'test', beforeLoad, ...options } = {}) {
    const context = await browser.newContext({
      viewport: DESKTOP,
      reducedMotion: 'reduce',
      locale: 'en-GB',
      ...options,
    });
    context.setDefaultTimeout(Number(process.env.WAIT_MS ?? 120_000));
    await context.clock.install({ time: 0 });
    await context.clock.pauseAt(3_600_000);
    if (beforeLoad) await context.addInitScript(beforeLoad);

    const page = await context.newPage();
    const problems = [];
    context.on('weberror', (error) => problems.push(error.error().stack));
    context.on('console', (message) => {
      if (['error', 'warning'].includes(message.type())) problems.push(message.text());
    });
    await page.goto(`${server.resolvedUrls.local[0]}?seed=${seed}`);
    return { page, problems };
  }

  return { open, close: () => Promise.all([browser.close(), server.close()]) };
}
