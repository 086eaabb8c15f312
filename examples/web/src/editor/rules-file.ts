import { parseRules, presets, type Rules } from 'bank-or-bust';
import { PRESET_NAMES, type HouseRules } from '../setup/setup';
import type { StoredFormat } from '../storage/useStored';
import { download } from '../ui/files';

/** The text of a file that was refused is kept, even over a reload, until it is mended or discarded. */
export const storedRefusedFile: StoredFormat<string> = {
  key: 'bank-or-bust.refused-rules',
  label: 'rules file',
  read: (text) => text,
  write: (text) => text,
};

/** Past the library's limit for a rules file, so that it refuses a huge one that is not read whole. */
const MAX_BYTES_READ = 2_200_000;

export async function readRulesFile(file: File) {
  const bytes = new Uint8Array(await file.slice(0, MAX_BYTES_READ).arrayBuffer());
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return { result: parseRules(bytes), text: new TextDecoder(encoding).decode(bytes) };
}

/** Complete rules no longer say what they extend, so the form starts from the preset that they name. */
export function withPreset(rules: Rules): HouseRules {
  const namesake = PRESET_NAMES.find(
    (name) => presets[name].game === rules.game && presets[name].name === rules.name,
  );
  return { preset: namesake ?? rules.game, rules };
}

export function exportRules(rules: Rules): void {
  download('house-rules.json', `${JSON.stringify(rules, null, 2)}\n`);
}
