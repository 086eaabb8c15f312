// Just enough of the DevTools protocol to print and read pages, over a pipe to the Chromium on PATH or in $CHROMIUM_PATH.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const FLAGS = [
  '--headless',
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--remote-debugging-pipe',
  // Chromium does not start as root with its sandbox.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

/** In inches. */
export const PAPERS = {
  A4: { paperWidth: 8.27, paperHeight: 11.69 },
  Letter: { paperWidth: 8.5, paperHeight: 11 },
};

export async function openChromium() {
  const profile = mkdtempSync(join(tmpdir(), 'bank-or-bust-chromium-'));
  const child = spawn(
    process.env.CHROMIUM_PATH || 'chromium',
    [...FLAGS, `--user-data-dir=${profile}`],
    {
      stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
    },
  );
  await once(child, 'spawn');

  const waiting = [];
  let unread = '';
  child.stdio[4].setEncoding('utf8').on('data', (chunk) => {
    const messages = (unread + chunk).split('\0');
    unread = messages.pop();
    for (const { id, result, error } of messages.map((message) => JSON.parse(message))) {
      if (error) waiting[id].reject(new Error(error.message));
      else waiting[id]?.resolve(result);
    }
  });
  const send = (method, params, sessionId) =>
    new Promise((resolve, reject) => {
      const id = waiting.push({ resolve, reject }) - 1;
      child.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    });

  const { targetId } = await send('Target.createTarget', { url: 'about:blank' });
  const { sessionId } = await send('Target.attachToTarget', { targetId, flatten: true });
  return {
    async print(html, paper) {
      await send('Page.setDocumentContent', { frameId: targetId, html }, sessionId);
      const { data } = await send('Page.printToPDF', PAPERS[paper], sessionId);
      return Buffer.from(data, 'base64');
    },
    async evaluateAt(url, expression) {
      await send('Page.navigate', { url }, sessionId);
      const loaded = `new Promise((done) => document.readyState === 'complete' ? done() : (onload = done))`;
      const params = { expression: `${loaded}.then(() => ${expression})`, awaitPromise: true };
      const { result } = await send('Runtime.evaluate', params, sessionId);
      return result.value ?? result.description;
    },
    async close() {
      void send('Browser.close');
      await once(child, 'exit');
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

export const pageCount = (pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length;
