// Writes a file whole or not at all, changes nothing of it but its content, and only if it may.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { codeOf, Failure, reasonOf, REFUSED } from './failure.js';
import { pathIn } from './files.js';
import type { Host } from './host.js';

/** No write takes this long, so an older draft was left by a process that was killed. */
const ABANDONED_AFTER_MS = 60_000;

export interface Write {
  readonly content: string | Uint8Array;
  /** Why the file now at this path must stay, if it must. An empty one never has to. */
  readonly objection: (path: string) => string | undefined;
}

/** A write was refused for the sake of what is in the file, or of another writer. */
class Occupied extends Error {}

/** Where a chain of links ends, whether or not a file is there yet. */
function behindLinks(path: string): string {
  const folder = fs.realpathSync.native(dirname(path));
  const real = join(folder, basename(path));
  const isLink = fs.lstatSync(real, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? behindLinks(pathIn(folder, fs.readlinkSync(real))) : real;
}

function destinationOf(file: string, host: Host): string {
  const path = pathIn(host.cwd, file);
  const old = fs.statSync(path, { throwIfNoEntry: false });
  if (old?.isDirectory() || /[\\/]$/.test(file)) throw new Error('it is a folder');
  if (old && !old.isFile()) throw new Error('it is not an ordinary file');
  if (old) fs.accessSync(path, fs.constants.W_OK);
  return behindLinks(path);
}

/** All writers of a file use one name for their draft, so to have created it is to hold a lock. */
function createDraft(path: string): string {
  const key = createHash('sha256').update(basename(path)).digest('hex').slice(0, 16);
  const draft = join(dirname(path), `.bank-or-bust-${key}.tmp`);
  const other = fs.lstatSync(draft, { throwIfNoEntry: false });
  if (other && Date.now() - other.mtimeMs > ABANDONED_AFTER_MS) fs.rmSync(draft, { force: true });
  try {
    // Nobody else may read the draft of a private file.
    fs.writeFileSync(draft, '', { flag: 'wx', mode: fs.existsSync(path) ? 0o600 : 0o666 });
  } catch (error) {
    throw codeOf(error) === 'EEXIST' ? new Occupied('another program is writing it') : error;
  }
  return draft;
}

/** Gives the draft the old file's owner and mode. `false` if it still could not pass for it. */
function makeAlike(draft: string, { uid, gid, mode, nlink }: fs.Stats): boolean {
  try {
    fs.chownSync(draft, uid, gid);
    fs.chmodSync(draft, mode);
    return nlink === 1;
  } catch {
    return false;
  }
}

/** A file with hard links, or with an owner that the draft cannot have, is written in place. */
function putInPlace(draft: string, path: string, content: Write['content']): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  if (!old || makeAlike(draft, old)) return fs.renameSync(draft, path);
  try {
    fs.writeFileSync(path, content, { flush: true });
  } catch {
    // A whole file matters more than its links.
    return fs.renameSync(draft, path);
  }
  fs.rmSync(draft);
}

function write(file: string, { content, objection }: Write, host: Host, isTrial: boolean): void {
  try {
    const path = destinationOf(file, host);
    const draft = createDraft(path);
    try {
      const reason = fs.statSync(path, { throwIfNoEntry: false })?.size && objection(path);
      if (reason) throw new Occupied(reason);
      fs.writeFileSync(draft, content, { flush: true });
      if (isTrial) fs.rmSync(draft);
      else putInPlace(draft, path, content);
    } catch (error) {
      fs.rmSync(draft, { force: true });
      throw error;
    }
  } catch (error) {
    const reason = codeOf(error) === 'ENOENT' ? 'its folder does not exist' : reasonOf(error);
    throw new Failure(`Cannot write ${file}: ${reason}.`, REFUSED, { cause: error });
  }
}

/** Finds out before long work that its result could not be written. */
export const assertWritable = (file: string, objection: Write['objection'], host: Host): void =>
  write(file, { content: 'trial', objection }, host, true);

export const writeFile = (file: string, what: Write, host: Host): void =>
  write(file, what, host, false);

const isOccupied = (error: unknown): error is Failure =>
  error instanceof Failure && error.cause instanceof Occupied;

/** Writes "game-2.json" for "game.json", or the first such name that is free, and gives it. */
function writeBeside(file: string, content: Write['content'], host: Host): string {
  const ending = extname(file);
  for (let number = 2; ; number++) {
    const name = `${file.slice(0, file.length - ending.length)}-${number}${ending}`;
    if (fs.lstatSync(pathIn(host.cwd, name), { throwIfNoEntry: false })) continue;
    try {
      writeFile(name, { content, objection: () => 'it exists' }, host);
      return name;
    } catch (error) {
      if (!isOccupied(error)) throw error;
    }
  }
}

/** For work that must not be lost: if the file has to stay as it is, this says why and where else. */
export function writeOrDivert(file: string, what: Write, host: Host) {
  try {
    writeFile(file, what, host);
    return undefined;
  } catch (error) {
    if (!isOccupied(error)) throw error;
    return { why: error.message, to: writeBeside(file, what.content, host) };
  }
}
