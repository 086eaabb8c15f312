import { createRequire } from 'node:module';
import { isGameError } from '../base/game-error.js';
import { show } from '../base/values.js';
import { readCall } from './arguments.js';
import type { Command, Context } from './command.js';
import { check } from './commands/check.js';
import { odds } from './commands/odds.js';
import { play } from './commands/play.js';
import { presetList } from './commands/presets.js';
import { review } from './commands/review.js';
import { score } from './commands/score.js';
import { sheet } from './commands/sheet.js';
import { simulate } from './commands/simulate.js';
import { solve } from './commands/solve.js';
import {
  codeOf,
  didYouMean,
  Failure,
  OK,
  reasonOf,
  REFUSED,
  WRONG_CALL,
  wrongCall,
} from './failure.js';
import { printHelp, printOverview, PROGRAM } from './help.js';
import type { Host } from './host.js';
import { Printer, styled } from './printer.js';

const COMMANDS: readonly Command[] = [
  score,
  check,
  presetList,
  sheet,
  odds,
  solve,
  simulate,
  play,
  review,
];

const HELP_WORDS = ['help', '--help', '-h'];

const commandNamed = (name: string | undefined): Command | undefined =>
  COMMANDS.find((command) => command.name === name);

function unknownCommand(name: string): Failure {
  const names = COMMANDS.map((command) => command.name);
  if (!name.startsWith('-')) {
    const advice = didYouMean(name, names, `The commands are ${names.join(', ')}.`);
    return wrongCall(`There is no command ${show(name)}. ${advice}`);
  }
  const advice = didYouMean(name, ['--help', '--version'], 'Its options follow it.');
  return wrongCall(`A command must come first; found ${show(name)}. ${advice}`);
}

function version(): string {
  const manifest = createRequire(import.meta.url)(`${PROGRAM}/package.json`) as { version: string };
  return manifest.version;
}

async function dispatch([name, ...args]: readonly string[], context: Context): Promise<number> {
  const { out, err } = context;
  if (name === undefined) {
    printOverview(err, COMMANDS);
    return WRONG_CALL;
  }
  if (['--version', '-v', '-V'].includes(name)) {
    out.line(version());
    return OK;
  }
  if (HELP_WORDS.includes(name)) {
    const topic = args.find((word) => !HELP_WORDS.includes(word));
    if (topic !== undefined) return dispatch([topic, '--help'], context);
    printOverview(out, COMMANDS);
    return OK;
  }
  const command = commandNamed(name);
  if (!command) throw unknownCommand(name);
  const call = readCall(args, command);
  if (call) return command.run(call, context);
  printHelp(out, command);
  return OK;
}

function report(error: unknown, name: string | undefined, err: Printer): number {
  const isExpected = error instanceof Failure || isGameError(error);
  const message = isExpected ? error.message.trimEnd() : `Unexpected error: ${reasonOf(error)}`;
  const status = error instanceof Failure ? error.status : REFUSED;
  err.line(styled('red', `${PROGRAM}:`), ` ${message}`);
  if (status === WRONG_CALL) {
    err.line(`Try "${commandNamed(name) ? `${PROGRAM} ${name}` : PROGRAM} --help".`);
  }
  return status;
}

/** Runs one call of the command, and gives its exit status. It never throws. */
export async function run(args: readonly string[], host: Host): Promise<number> {
  const out = new Printer(host.stdout, host.env);
  const err = new Printer(host.stderr, host.env);
  try {
    const status = await dispatch(args, { host, out, err });
    await out.flush();
    // A reader that closes the pipe has seen all that it wants.
    if (!out.error || codeOf(out.error) === 'EPIPE') return status;
    throw new Failure(`Cannot write the output: ${reasonOf(out.error)}.`);
  } catch (error) {
    return report(error, args[0], err);
  }
}
