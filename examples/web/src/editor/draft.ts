import * as v from 'valibot';
import { presetSchema, ruleSets, type RuleSet } from '../setup/rule-sets';
import { changeSetup } from '../setup/setup';
import { Shelf } from '../storage/shelf';
import { differencesOf } from './rules-file';

const draftSchema = v.object({
  /** The saved rules that it was opened from. */
  id: v.optional(v.number()),
  preset: presetSchema,
  /** What stands in the form, right or wrong. */
  fields: v.record(v.string(), v.unknown()),
  /** What was typed under an alternative that is not the chosen one, by its place in the form. */
  setAside: v.record(v.string(), v.unknown()),
});

/** Rules while they are being edited. */
export type Draft = v.InferOutput<typeof draftSchema>;

/** Stored at every keystroke, and kept until it is used or discarded. */
export const drafts = new Shelf<Draft>({
  kind: 'draft',
  read: (text) => v.parse(draftSchema, JSON.parse(text)),
  write: JSON.stringify,
});

export function draftOf({ id, preset, rules }: RuleSet & { id?: number }): Draft {
  return { id, preset, fields: { ...rules }, setAside: {} };
}

/** Saved rules are replaced only by an edit of themselves that keeps their name. */
function idOnceSaved(ruleSet: RuleSet, id: number | undefined): number | undefined {
  if (id !== undefined && ruleSets.get(id)?.rules.name === ruleSet.rules.name) {
    ruleSets.put(id, ruleSet);
    return id;
  }
  return Object.keys(differencesOf(ruleSet)).length > 0 ? ruleSets.add(ruleSet) : undefined;
}

/** Saves the rules that a draft came to, unless they are just a preset, and chooses them. */
export function finishDraft({ id, preset }: Draft, rules: RuleSet['rules']): void {
  changeSetup({ preset, ruleSet: idOnceSaved({ preset, rules }, id) });
  drafts.update(() => undefined);
}
