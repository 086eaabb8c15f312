import { defineRules, presets, type PresetName, type Rules } from 'bank-or-bust';
import * as v from 'valibot';
import { Shelf } from '../storage/shelf';

export const PRESET_NAMES = Object.keys(presets) as PresetName[];

export const presetSchema = v.picklist(PRESET_NAMES);

export const ruleSetSchema = v.object({
  preset: presetSchema,
  rules: v.pipe(
    v.any(),
    v.transform((input): Rules => defineRules(input)),
  ),
});

/** Complete rules, and the preset that they started from. */
export type RuleSet = v.InferOutput<typeof ruleSetSchema>;

/** The user's own rules, kept until they are deleted. */
export const ruleSets = new Shelf<RuleSet>({
  kind: 'rules',
  read: (text) => v.parse(ruleSetSchema, JSON.parse(text)),
  write: JSON.stringify,
});
