// Runs the examples that take input, as their users would, against the built package.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';

test('the scorekeeper mends a typo, and goes on from its file', () => {
  const folder = mkdtempSync(join(tmpdir(), 'bank-or-bust-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const type = (...lines) => {
    const args = ['examples/scorekeeper.js', join(folder, 'game.json'), 'Ann', 'Bo'];
    const run = spawnSync(process.execPath, args, { input: lines.join('\n'), encoding: 'utf8' });
    expect([run.status, run.stderr]).toEqual([0, '']);
    return run.stdout;
  };
  expect(type('5000', 'bust', '100', 'oops', 'constructor', 'amend 1 500')).toContain(
    '1. Ann: bank 500, total 500\n2. Bo: bust 0, total 0\n3. Ann: bank 100, total 600\n',
  );
  expect(type('amend 1 bust')).toContain('type: amend 1 bust force');
  expect(type('amend 1 bust force')).toContain('3. Ann: skip 0, total 0');
  expect(type('undo', 'join Cy Young', 'leave', 'end')).toMatch(/total 600.*Cy Young.*Ann wins/s);
});

test('the server plays fair moves, and refuses forged and stale ones', async () => {
  const server = spawn(process.execPath, ['examples/server.js', '0']);
  onTestFinished(() => server.kill());
  const [line] = await once(createInterface({ input: server.stdout }), 'line');
  const { url, seats } = JSON.parse(line);
  const [ann, bo] = seats.map(({ token }) => token);
  async function send(token, move) {
    const headers = { Authorization: `Bearer ${token}` };
    const body = typeof move === 'string' ? move : JSON.stringify(move);
    const response = await fetch(`${url}/moves`, { method: 'POST', headers, body });
    return `${response.status} ${(await response.json()).error?.code ?? 'played'}`;
  }
  const roll = { type: 'roll', revision: 0 };

  expect(await send('nobody', roll)).toBe('401 unknown_player');
  expect(await send(bo, roll)).toBe('403 not_your_turn');
  expect(await send(bo, { ...roll, player: 0 })).toBe('400 invalid_action');
  expect(await send(ann, { ...roll, dice: [1, 1, 1, 1, 1, 1] })).toBe('400 invalid_action');
  expect(await send(ann, { ...roll, type: 'enterTurn', points: 9000 })).toBe('400 invalid_action');
  expect(await send(ann, { type: 'roll' })).toBe('400 invalid_action');
  expect(await send(ann, '{"type":')).toBe('400 invalid_action');
  expect(await send(ann, ' '.repeat(2000))).toBe('413 too_large');

  const clicks = await Promise.all([send(ann, roll), send(ann, roll)]);
  expect(clicks.sort()).toEqual(['200 played', '409 stale_action']);
  const { state, moves } = await (await fetch(`${url}/state`)).json();
  expect(state.revision).toBe(1);
  expect(await send(seats[state.current].token, { ...moves[0], revision: 1 })).toBe('200 played');
});
