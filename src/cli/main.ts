#!/usr/bin/env node
import { constants } from 'node:os';
import type { Host } from './host.js';
import { run } from './run.js';

// Not SIGHUP: Node aborts if it outlives its terminal.
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

const host: Host = {
  // Node opens standard input on first use, and most commands never need it.
  get stdin() {
    return process.stdin;
  },
  stdout: process.stdout,
  stderr: process.stderr,
  env: process.env,
  cwd: '.',
  onInterrupt(listener) {
    const relay = (signal: NodeJS.Signals): void => listener(128 + constants.signals[signal]);
    for (const signal of SIGNALS) process.on(signal, relay);
    return () => SIGNALS.forEach((signal) => process.off(signal, relay));
  },
  suspend() {
    process.stdin.setRawMode(false);
    // The whole job must stop: a shell does not notice a stopped child of npx.
    process.kill(0, 'SIGTSTP');
    process.stdin.setRawMode(true);
  },
};

void run(process.argv.slice(2), host).then((status) => {
  process.exitCode = status;
});
