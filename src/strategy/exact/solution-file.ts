// The saved form of a solution, which docs/strategy.md describes. Every number is little-endian.
import { GameError } from '../../base/game-error.js';
import { show } from '../../base/values.js';
import { readStoredRules } from '../../stored/stored-rules.js';
import { damaged } from '../../stored/stored.js';
import type { Rules } from '../../rules/types.js';
import { gridOf, tableLength } from './grid.js';

const SIGNATURE = 'BOBSOLVE';
const VERSION = 1;
const VERSION_AT = 8;
const RULES_LENGTH_AT = 12;
const RULES_AT = 16;
const CHANCE_BYTES = 8;
const CHECKSUM_BYTES = 4;

/** The CRC-32 of zip and PNG. Browsers have no checksum that can be called without waiting. */
function crc32(bytes: Uint8Array): number {
  const ofByte = Int32Array.from({ length: 256 }, (_, byte) => {
    for (let bit = 0; bit < 8; bit++) byte = (byte >>> 1) ^ (byte & 1 ? 0xedb88320 : 0);
    return byte;
  });
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = (crc >>> 8) ^ ofByte[(crc ^ bytes[at]!) & 255]!;
  return ~crc >>> 0;
}

export function writeSolution(rules: Rules, table: Float64Array): Uint8Array<ArrayBuffer> {
  const encoder = new TextEncoder();
  const json = encoder.encode(JSON.stringify(rules));
  const tableAt = RULES_AT + json.length;
  const checksumAt = tableAt + table.length * CHANCE_BYTES;
  const bytes = new Uint8Array(checksumAt + CHECKSUM_BYTES);
  const view = new DataView(bytes.buffer);
  bytes.set(encoder.encode(SIGNATURE));
  view.setUint32(VERSION_AT, VERSION, true);
  view.setUint32(RULES_LENGTH_AT, json.length, true);
  bytes.set(json, RULES_AT);
  table.forEach((chance, index) => view.setFloat64(tableAt + index * CHANCE_BYTES, chance, true));
  view.setUint32(checksumAt, crc32(bytes.subarray(0, checksumAt)), true);
  return bytes;
}

const fault = (what: string): GameError => damaged('solution', what);

/** It goes by the tag, since bytes from a frame or a test's sandbox fail `instanceof`. */
function asBytes(input: unknown): Uint8Array {
  const isBuffer = /ArrayBuffer]$/.test(Object.prototype.toString.call(input));
  if (!isBuffer && !ArrayBuffer.isView(input)) {
    throw fault(`it must be the bytes that toBytes returned; found ${show(input)}.`);
  }
  // Bytes that were transferred to another thread have none left, and cannot be viewed.
  if ((input as ArrayBuffer).byteLength === 0) throw fault('it is empty.');
  return ArrayBuffer.isView(input)
    ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
    : new Uint8Array(input as ArrayBuffer);
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw fault('its rules are not JSON.');
  }
}

export function readSolution(input: unknown): { rules: Rules; table: Float64Array } {
  const bytes = asBytes(input);
  if (String.fromCharCode(...bytes.subarray(0, SIGNATURE.length)) !== SIGNATURE) {
    throw fault('it does not begin as one does.');
  }
  const checksumAt = bytes.length - CHECKSUM_BYTES;
  if (checksumAt < RULES_AT) throw fault('it is cut off.');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const version = view.getUint32(VERSION_AT, true);
  if (version > VERSION) {
    const message = `This solution is in format ${version}; this release reads format ${VERSION}.`;
    throw new GameError('unsupported_version', message, { version });
  }
  if (version !== VERSION) throw fault(`its format must be ${VERSION}; found ${version}.`);
  if (view.getUint32(checksumAt, true) !== crc32(bytes.subarray(0, checksumAt))) {
    throw fault('it is damaged or cut off, since its checksum does not match.');
  }

  const tableAt = RULES_AT + view.getUint32(RULES_LENGTH_AT, true);
  const rules = readStoredRules('solution', parseJson(bytes.subarray(RULES_AT, tableAt)));
  const length = tableLength(gridOf(rules));
  if (checksumAt - tableAt !== length * CHANCE_BYTES) {
    throw fault(`its rules call for ${length} chances, and it holds another number.`);
  }
  const table = new Float64Array(length).map((_, index) =>
    view.getFloat64(tableAt + index * CHANCE_BYTES, true),
  );
  if (!table.every((chance) => chance >= 0 && chance <= 1)) {
    throw fault('it holds a chance that is not from 0 to 1.');
  }
  return { rules, table };
}
