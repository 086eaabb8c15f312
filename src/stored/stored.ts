// What every stored format has in common: its size, its JSON, its version and its error.
import { GameError, isGameError, type GameErrorDetails } from '../base/game-error.js';
import { isRecord, isWhole, show, type UnknownRecord } from '../base/values.js';
import { MAX_BRACKETS, MAX_RECORD_LENGTH, MAX_STATE_LENGTH } from './limits.js';

/** What a message calls the thing that is being read. */
export type Kind = 'record' | 'save' | 'state' | 'solution';

export function damaged(kind: Kind, fault: string, details?: GameErrorDetails): GameError {
  return new GameError('invalid_record', `This is not a valid ${kind}: ${fault}`, details);
}

export function tooLarge(kind: Kind, max: number, unit: string): GameError {
  return new GameError('too_large', `A ${kind} may have at most ${max} ${unit}.`, { max });
}

function hasTooManyBrackets(text: string): boolean {
  let count = 0;
  for (const bracket of '[{') {
    for (let at = text.indexOf(bracket); at >= 0; at = text.indexOf(bracket, at + 1)) {
      if (++count > MAX_BRACKETS) return true;
    }
  }
  return false;
}

function parse(kind: Kind, text: string): unknown {
  const max = kind === 'state' ? MAX_STATE_LENGTH : MAX_RECORD_LENGTH;
  if (text.length > max) throw tooLarge(kind, max, `characters (${max / 2 ** 20} MB)`);
  if (hasTooManyBrackets(text)) throw tooLarge(kind, MAX_BRACKETS, 'lists and objects');
  try {
    // Some editors put a byte-order mark first.
    return JSON.parse(text.startsWith('\uFEFF') ? text.slice(1) : text);
  } catch {
    throw damaged(kind, 'the text is not JSON, or it is cut off.');
  }
}

function open(kind: Kind, input: unknown): UnknownRecord {
  const value = typeof input === 'string' ? parse(kind, input) : input;
  if (ArrayBuffer.isView(value)) throw damaged(kind, 'found bytes; read the file as UTF-8 text.');
  if (!isRecord(value)) throw damaged(kind, `it must be an object; found ${show(value)}.`);
  const { version } = value;
  if (version === 1) return value;
  if (isWhole(version) && version > 1) {
    const message = `This ${kind} is in format ${version}; this release reads format 1.`;
    throw new GameError('unsupported_version', message, { version });
  }
  throw damaged(kind, `version must be 1; found ${show(version)}.`, { path: ['version'] });
}

/** Hands `read` an object of format 1, from text or parsed. Only a `GameError` comes out. */
export function readStored<Result>(
  kind: Kind,
  input: unknown,
  read: (stored: UnknownRecord) => Result,
): Result {
  try {
    return read(open(kind, input));
  } catch (thrown) {
    // Anything else comes from the caller's own code: a getter, or a revoked proxy.
    throw isGameError(thrown) ? thrown : damaged(kind, 'it could not be read as plain data.');
  }
}
