import { MAX_EXTENDS_DEPTH } from '../base/limits.js';
import { isRecord, show } from '../base/values.js';
import { merging } from './option-schema.js';
import { issue, type Path, type RulesIssue } from './issues.js';
import { ANY_GAME_OPTIONS, INPUT_FORMS, OPTIONS } from './options.js';
import { isPresetName, presets } from './presets.js';
import { readObject, wrongValue } from './read-value.js';
import type { Rules } from './types.js';
import { findUnwinnable } from './unwinnable.js';

export interface Resolved {
  /** Complete only if there are no errors; `undefined` if not even the game is known. */
  readonly rules: Rules | undefined;
  /** What the outermost overrides were laid over. */
  readonly base: Rules | undefined;
}

const isGame = (game: unknown): game is Rules['game'] => isPresetName(game) && game in OPTIONS;

function findBase(
  parent: unknown,
  game: unknown,
  path: Path,
  errors: RulesIssue[],
): Rules | undefined {
  const place = [...path, 'extends'];
  let base: Rules | undefined;
  if (parent === undefined) {
    const message = 'The rules need a base, such as "extends": "tenThousand".';
    if (game === undefined)
      errors.push(issue('missing_key', place, message, { choices: Object.keys(presets) }));
  } else if (place.length > MAX_EXTENDS_DEPTH) {
    const message = `"extends" may be at most ${MAX_EXTENDS_DEPTH} deep.`;
    errors.push(issue('too_large', place, message, { max: MAX_EXTENDS_DEPTH }));
  } else {
    base = merge(parent, place, errors).rules;
  }
  if (!isGame(game)) return base;
  if (base && base.game !== game) {
    const message = `game is ${show(game)}, but "extends" gives rules for ${show(base.game)}.`;
    errors.push(issue('conflict', [...path, 'game'], message, { choices: [base.game] }));
  }
  return base ?? presets[game];
}

function merge(input: unknown, path: Path, errors: RulesIssue[]): Resolved {
  if (!isRecord(input)) {
    const preset = isPresetName(input) ? presets[input] : undefined;
    if (!preset) errors.push(wrongValue(INPUT_FORMS, input, path));
    return { rules: preset, base: preset };
  }
  const base = findBase(input.extends, input.game, path, errors);
  const overrides = { ...input, extends: undefined, $schema: undefined };
  const form = merging(base ? OPTIONS[base.game] : ANY_GAME_OPTIONS);
  const merged = readObject(form, overrides, path, errors, base);
  return { rules: base && ({ ...merged, game: base.game } as Rules), base };
}

/** Where one of these options was last set, through however many `extends`. */
function locate(input: unknown, keys: readonly string[], path: Path = []): Path {
  if (!isRecord(input)) return [];
  const key = keys.find((name) => input[name] !== undefined);
  return key ? [...path, key] : locate(input.extends, keys, [...path, 'extends']);
}

/** Lays an input over its bases and checks it, adding all that is wrong to `errors`. */
export function resolve(input: unknown, errors: RulesIssue[]): Resolved {
  const resolved = merge(input, [], errors);
  if (resolved.rules) {
    for (const { code, keys, message } of findUnwinnable(resolved.rules, errors.length === 0)) {
      errors.push(issue(code, locate(input, keys), message));
    }
  }
  return resolved;
}
