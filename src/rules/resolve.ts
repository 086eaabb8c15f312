import { MAX_EXTENDS_DEPTH } from '../base/limits.js';
import { isRecord, show, type UnknownRecord } from '../base/values.js';
import { merging } from './option-schema.js';
import { issue, type Path, type RulesIssue } from './issues.js';
import { ANY_GAME_OPTIONS, INPUT_FORMS, OPTIONS } from './options.js';
import { isPresetName, presets } from './presets.js';
import { readObject, wrongValue } from './read-value.js';
import type { Rules } from './types.js';
import { findUnwinnable } from './unwinnable.js';

function findBase(
  { extends: parent, game }: UnknownRecord,
  path: Path,
  errors: RulesIssue[],
): Rules | undefined {
  const place = [...path, 'extends'];
  const preset = isPresetName(game) && game in OPTIONS ? presets[game] : undefined;
  if (parent === undefined) {
    const message = 'The rules need a base, such as "extends": "tenThousand".';
    if (game === undefined)
      errors.push(issue('missing_key', place, message, { choices: Object.keys(presets) }));
    return preset;
  }
  if (place.length > MAX_EXTENDS_DEPTH) {
    const message = `"extends" may be at most ${MAX_EXTENDS_DEPTH} deep.`;
    errors.push(issue('too_large', place, message, { max: MAX_EXTENDS_DEPTH }));
    return preset;
  }
  const base = merge(parent, place, errors) ?? preset;
  if (base && preset && base.game !== game) {
    const message = `game is ${show(game)}, but "extends" gives rules for ${show(base.game)}.`;
    errors.push(issue('conflict', [...path, 'game'], message, { choices: [base.game] }));
  }
  return base;
}

function merge(input: unknown, path: Path, errors: RulesIssue[]): Rules | undefined {
  if (isPresetName(input)) return presets[input];
  if (!isRecord(input)) return void errors.push(wrongValue(INPUT_FORMS, input, path));
  const base = findBase(input, path, errors);
  const overrides = { ...input, extends: undefined, $schema: undefined };
  const form = merging(base ? OPTIONS[base.game] : ANY_GAME_OPTIONS);
  const merged = readObject(form, overrides, path, errors, base);
  return base && ({ ...merged, game: base.game } as Rules);
}

/** Where one of these options was last set, through however many `extends`. */
function locate(input: unknown, keys: readonly string[], path: Path = []): Path {
  if (!isRecord(input)) return [];
  const key = keys.find((name) => input[name] !== undefined);
  return key ? [...path, key] : locate(input.extends, keys, [...path, 'extends']);
}

/** Lays an input over its bases and checks it. The rules are complete only if it adds no `errors`. */
export function resolve(input: unknown, errors: RulesIssue[]): Rules | undefined {
  const rules = merge(input, [], errors);
  if (rules) {
    findUnwinnable(rules, errors.length === 0, (code, message, ...keys) => {
      errors.push(issue(code, locate(input, keys), message));
    });
  }
  return rules;
}
