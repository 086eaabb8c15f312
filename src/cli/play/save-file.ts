import { readFileSync, statSync } from 'node:fs';
import type { Match } from '../../match/types.js';
import type { Context } from '../command.js';
import { Failure } from '../failure.js';
import { isSameFile } from '../files.js';
import { styled } from '../printer.js';
import { assertWritable, writeFile, writeOrDivert } from '../write-file.js';

/** A file, and what this process last read from it or wrote to it. */
export interface KnownFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

const isTaken = (): string => 'it already exists. Choose another name, or open it with --resume';

const holds = (path: string, bytes: Uint8Array): boolean =>
  statSync(path).size === bytes.length && readFileSync(path).equals(bytes);

/** The file in which a game is kept up to date, once it has one. */
export class SaveFile {
  /** Whether another program has changed the file, so that the game had to move to a new one. */
  wasDiverted = false;
  #file: KnownFile | undefined;
  #isStale = false;

  /** `resumed` is the file that the match came from, which already holds it. */
  constructor(
    private readonly match: Match,
    private readonly context: Context,
    resumed: KnownFile | undefined,
  ) {
    this.#file = resumed;
    match.subscribe(() => (this.#isStale = true));
  }

  get name(): string | undefined {
    return this.#file?.name;
  }

  /** Any other file of this name, another game perhaps, is to be left alone. */
  assertFree(name: string): void {
    if (!this.#isOwn(name)) assertWritable(name, isTaken, this.context.host);
  }

  /** Saves now and from now on: under this name, or else in the game's own file. */
  save(name = this.name): void {
    if (name === undefined) throw new Failure('Name a file, such as "save game.json".');
    const bytes = Buffer.from(`${this.match.save()}\n`);
    if (this.#isOwn(name)) name = this.#replace(this.#file!, bytes);
    else writeFile(name, { content: bytes, objection: isTaken }, this.context.host);
    this.#file = { name, bytes };
    this.#isStale = false;
  }

  update(): void {
    if (this.#file && this.#isStale) this.save();
  }

  #isOwn(name: string): boolean {
    const own = this.name;
    return own !== undefined && (name === own || isSameFile(name, own, this.context.host));
  }

  /** Gives the name of the file that now holds the game. */
  #replace({ name, bytes }: KnownFile, content: Uint8Array): string {
    const { host, err } = this.context;
    const objection = (path: string) =>
      holds(path, bytes) ? undefined : 'another program has changed it';
    const diverted = writeOrDivert(name, { content, objection }, host);
    if (!diverted) return name;
    this.wasDiverted = true;
    err.line('  ', styled('yellow', `${diverted.why} This game goes on in ${diverted.to}.`));
    return diverted.to;
  }
}
