import type { Host } from './host.js';
import type { Printer } from './printer.js';

/** An option of a command. The parser and the help both read it from here. */
export interface Option {
  /** What the help calls its value. An option without one is a switch. */
  readonly value?: string;
  readonly about: string;
}

export type Options = Readonly<Record<string, Option>>;

export type Values<O extends Options> = {
  readonly [Name in keyof O]?: O[Name] extends { value: string } ? string : true;
};

export interface Context {
  readonly host: Host;
  /** For results. */
  readonly out: Printer;
  /** For messages. */
  readonly err: Printer;
}

export interface Call<O extends Options> {
  readonly options: Values<O>;
  readonly operands: readonly string[];
}

export interface Command<O extends Options = Options> {
  readonly name: string;
  /** What the help calls the arguments that are not options. A command without this takes none. */
  readonly operands?: string;
  readonly summary: string;
  readonly options: O;
  /** Lists for the help, by heading. */
  readonly topics?: Readonly<Record<string, readonly (readonly string[])[]>>;
  /** What follows the command's name. The first also stands in the help for the whole. */
  readonly examples: readonly string[];
  /** Does the work and gives the exit status, or throws a `Failure` or an error of the library. */
  run(call: Call<O>, context: Context): number | Promise<number>;
}

export const defineCommand = <O extends Options>(command: Command<O>): Command => command;
