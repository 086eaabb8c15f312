import { presets, type Rules } from 'bank-or-bust';
import { PRESET_NAMES, type RuleSet } from '../setup/rule-sets';
import { Shelf } from '../storage/shelf';
import { download } from '../ui/files';
import type { Fields } from './schema';

/** The text of a file that was refused is kept until it is mended or discarded, or another is imported. */
export const refusedFiles = new Shelf<string>({
  kind: 'refused-rules',
  read: (text) => text,
  write: (text) => text,
});

/** The options that are not as in `base`. The chart's lines count one by one. */
function differences(rules: object, base: object): Fields {
  const entries = Object.entries(rules).flatMap(([key, value]) => {
    const usual = (base as Fields)[key];
    if (JSON.stringify(value) === JSON.stringify(usual)) return [];
    return [[key, key === 'scoring' ? differences(value, usual as Fields) : value]];
  });
  return Object.fromEntries(entries);
}

export const differencesOf = ({ preset, rules }: RuleSet): Fields =>
  differences(rules, presets[preset]);

/** Whatever is later deleted from this file goes back to the preset that the table started from. */
export function exportRules(ruleSet: RuleSet): void {
  const file = { extends: ruleSet.preset, ...differencesOf(ruleSet) };
  download('house-rules.json', `${JSON.stringify(file, null, 2)}\n`);
}

/** The preset at the bottom of a file's `extends`. A file that names only its game has that game's. */
export function presetOf(input: unknown, rules: Rules): RuleSet['preset'] {
  if (typeof input === 'object' && input) return presetOf((input as Fields).extends, rules);
  return PRESET_NAMES.find((name) => name === input) ?? rules.game;
}

function isSetBy(input: unknown, path: readonly string[]): boolean {
  if (typeof input !== 'object' || !input) return false;
  const value = path.reduce<unknown>((inner, key) => (inner as Fields | undefined)?.[key], input);
  return value !== undefined || isSetBy((input as Fields).extends, path);
}

/** A file may set some of their faces, and leave the others to its base. */
const MERGED = ['singles', 'threeOfAKind'];

export interface FilledIn {
  readonly path: readonly string[];
  readonly value: unknown;
}

/** What a file did not set itself. */
export function filledIn(input: unknown, rules: object, at: readonly string[] = []): FilledIn[] {
  return Object.entries(rules).flatMap(([key, value]) => {
    const path = [...at, key];
    if (key === 'game') return [];
    const isSet = isSetBy(input, path);
    if (key === 'scoring' || (isSet && MERGED.includes(key))) return filledIn(input, value, path);
    return isSet ? [] : [{ path, value }];
  });
}
