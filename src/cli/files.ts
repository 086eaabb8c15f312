import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isGameError } from '../base/game-error.js';
import { STANDARD_INPUT } from './arguments.js';
import type { Context } from './command.js';
import { codeOf, Failure, reasonOf } from './failure.js';
import type { Host } from './host.js';
import { figure } from './words.js';

/** What messages call a file. */
export const fileLabel = (file: string): string => (file === STANDARD_INPUT ? '<stdin>' : file);

export const pathOf = (file: string, { cwd }: Host): string => resolve(cwd, file);

export const exists = (file: string, host: Host): boolean => fs.existsSync(pathOf(file, host));

export function isSameFile(one: string, other: string, host: Host): boolean {
  const real = (file: string): string => fs.realpathSync(pathOf(file, host));
  return exists(one, host) && exists(other, host) && real(one) === real(other);
}

/** Reads a file or standard input, but stops one byte past the limit, since some never end. */
export async function readStart(
  file: string,
  limit: number,
  { host, err }: Context,
): Promise<Buffer> {
  const isInput = file === STANDARD_INPUT;
  if (isInput && host.stdin.isTTY) err.line('Reading standard input. End it with Ctrl-D.');
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stream = isInput ? host.stdin : fs.createReadStream(pathOf(file, host));
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > limit) break;
    }
  } catch (error) {
    throw new Failure(`Cannot read ${fileLabel(file)}: ${reasonOf(error)}.`);
  }
  return Buffer.concat(chunks, Math.min(size, limit + 1));
}

/** Reads a whole file for a function of the library, whose refusal then names the file. */
export async function loadFile<Loaded>(
  file: string,
  limit: number,
  context: Context,
  load: (bytes: Uint8Array) => Loaded,
): Promise<Loaded> {
  const bytes = await readStart(file, limit, context);
  if (bytes.length > limit) {
    const size = `${figure(Math.round(limit / 2 ** 20))} MB`;
    throw new Failure(`Cannot read ${fileLabel(file)}: it is larger than the limit of ${size}.`);
  }
  try {
    return load(bytes);
  } catch (error) {
    throw isGameError(error) ? new Failure(`${fileLabel(file)}: ${error.message}`) : error;
  }
}

/** The file that a write must replace, behind any link, and the permissions that it has. */
function destinationOf(file: string, host: Host): { path: string; mode?: number } {
  const path = pathOf(file, host);
  const old = fs.statSync(path, { throwIfNoEntry: false });
  if (old?.isDirectory() || /[\\/]$/.test(file)) throw new Error('it is a folder');
  if (!old) return { path };
  if (!old.isFile()) throw new Error('it is not an ordinary file');
  fs.accessSync(path, fs.constants.W_OK);
  return { path: fs.realpathSync(path), mode: old.mode };
}

/** Writes a draft beside a file, hands it over, and leaves nothing of it behind. */
function withDraft(
  file: string,
  content: string | Uint8Array,
  host: Host,
  use: (draft: string, path: string) => void,
): void {
  try {
    const { path, mode } = destinationOf(file, host);
    const draft = join(dirname(path), `.bank-or-bust-${randomUUID()}.tmp`);
    try {
      fs.writeFileSync(draft, content, { flag: 'wx', flush: true, mode });
      use(draft, path);
    } finally {
      fs.rmSync(draft, { force: true });
    }
  } catch (error) {
    const reason = codeOf(error) === 'ENOENT' ? 'its folder does not exist' : reasonOf(error);
    throw new Failure(`Cannot write ${file}: ${reason}.`);
  }
}

/** Finds out before long work that its result could not be written. */
export function assertWritable(file: string, host: Host): void {
  withDraft(file, 'trial', host, () => {});
}

/** Writes all or nothing: an old file stays as it is until the new one is whole on the disk. */
export function writeWholeFile(file: string, content: string | Uint8Array, host: Host): void {
  withDraft(file, content, host, fs.renameSync);
}
