import type { Readable, Writable } from 'node:stream';

export type InputStream = Readable & { readonly isTTY?: boolean };
export type OutputStream = Writable & { readonly isTTY?: boolean; readonly columns?: number };

/** All that the command takes from its process, so that a test can stand in for one. */
export interface Host {
  readonly stdin: InputStream;
  readonly stdout: OutputStream;
  readonly stderr: OutputStream;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The folder that file names start from. */
  readonly cwd: string;
  /**
   * Until the returned function is called, Ctrl-C and its kin do not end the process. They call
   * the listener instead, with the exit status that a shell expects after that signal.
   */
  readonly onInterrupt: (listener: (status: number) => void) => () => void;
  /** Does what Ctrl-Z does, and returns once the job is in the foreground again. */
  readonly suspend: () => void;
}
