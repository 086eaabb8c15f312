import type { Match } from '../../match/match.js';
import { Failure } from '../failure.js';
import { exists, isSameFile, writeWholeFile } from '../files.js';
import type { Host } from '../host.js';

/** The file in which a game is kept up to date, once it has one. */
export class SaveFile {
  #name: string | undefined;
  #isStale = false;

  /** `resumed` is the file that the match came from, which already holds it. */
  constructor(
    private readonly match: Match,
    private readonly host: Host,
    resumed: string | undefined,
  ) {
    this.#name = resumed;
    match.subscribe(() => (this.#isStale = true));
  }

  get name(): string | undefined {
    return this.#name;
  }

  /** Any other file of this name, another game perhaps, is to be left alone. */
  assertFree(name: string): void {
    const isOwn = this.#name !== undefined && isSameFile(name, this.#name, this.host);
    if (isOwn || !exists(name, this.host)) return;
    throw new Failure(`${name} already exists. Choose another name, or open it with --resume.`);
  }

  /** Saves here, now and from now on. */
  saveAs(name: string): void {
    this.assertFree(name);
    writeWholeFile(name, `${this.match.save()}\n`, this.host);
    this.#name = name;
    this.#isStale = false;
  }

  update(): void {
    if (this.#name !== undefined && this.#isStale) this.saveAs(this.#name);
  }
}
