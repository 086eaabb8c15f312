import { MAX_RULES_BYTES } from '../../base/limits.js';
import { show } from '../../base/values.js';
import { issue, RulesError, type RulesIssue } from '../issues.js';

/** A place in a text, from 1, as editors count. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export function unreadable(
  code: RulesIssue['code'],
  cause: string,
  at: Position,
  max?: number,
): RulesError {
  const message = `${cause} (line ${at.line}, column ${at.column}).`;
  return new RulesError([issue(code, [], message, max ? { ...at, max } : at)]);
}

/** JSON begins with an ASCII character, so even without a byte-order mark UTF-16 shows a zero. */
export function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xfe || first === 0) return 'utf-16be';
  return first === 0xff || second === 0 ? 'utf-16le' : 'utf-8';
}

function decodeBytes(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const readable = new TextDecoder(encoding).decode(bytes).split('\uFFFD', 1)[0]!;
    const lines = readable.split(/\r\n?|\n/);
    const at = { line: lines.length, column: lines.at(-1)!.length + 1 };
    throw unreadable(
      'syntax',
      `This is not ${encoding.toUpperCase()} text; save the file as UTF-8`,
      at,
    );
  }
}

function assertSize(size: number): void {
  if (size <= MAX_RULES_BYTES) return;
  const message = `Rules may be at most 1 MB (${MAX_RULES_BYTES} bytes) long.`;
  throw new RulesError([issue('too_large', [], message, { max: MAX_RULES_BYTES })]);
}

/** The text of a rules file, without its byte-order mark. */
export function decode(file: unknown): string {
  if (typeof file === 'string') {
    assertSize(file.length);
    assertSize(new TextEncoder().encode(file).length);
    return file.replace(/^\uFEFF/, '');
  }
  if (ArrayBuffer.isView(file)) {
    assertSize(file.byteLength);
    return decodeBytes(new Uint8Array(file.buffer, file.byteOffset, file.byteLength));
  }
  const message = `Rules to parse must be text or a Uint8Array; found ${show(file)}.`;
  throw new RulesError([issue('invalid_type', [], message)]);
}
