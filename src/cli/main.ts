#!/usr/bin/env node
import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { constants } from 'node:os';
import { Writable } from 'node:stream';
import type { Host, OutputStream } from './host.js';
import { run } from './run.js';

// Not SIGHUP: Node aborts if it outlives its terminal.
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Node's own stream to a file takes a short write, as on a full disk, for a whole one. */
function complete(stream: OutputStream & { readonly fd: number }): OutputStream {
  if (stream instanceof Socket) return stream;
  return new Writable({
    write(chunk: Buffer, _encoding, done) {
      try {
        writeFileSync(stream.fd, chunk);
        done();
      } catch (error) {
        done(error as Error);
      }
    },
  });
}

const host: Host = {
  // Node opens standard input on first use, and most commands never need it.
  get stdin() {
    return process.stdin;
  },
  stdout: complete(process.stdout),
  stderr: complete(process.stderr),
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
