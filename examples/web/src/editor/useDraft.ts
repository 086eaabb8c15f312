import { validateRules, type PresetName, type Rules, type RulesResult } from 'bank-or-bust';
import { useState } from 'react';
import type { HouseRules } from '../setup/setup';
import type { Fields } from './schema';

interface Draft {
  readonly preset: PresetName;
  /** What stands in the form, right or wrong. */
  readonly fields: Fields;
  readonly result: RulesResult;
  /** The last rules that passed, which the preview shows while a field is wrong. */
  readonly lastValid: Rules;
}

function check(preset: PresetName, fields: Fields, lastValid: Rules): Draft {
  const result = validateRules({ ...fields, extends: preset }, { coerce: true });
  return { preset, fields, result, lastValid: result.ok ? result.rules : lastValid };
}

const draftOf = ({ preset, rules }: HouseRules): Draft => check(preset, { ...rules }, rules);

/** House rules while they are being edited, checked at every keystroke. */
export function useDraft(initial: HouseRules) {
  const [draft, setDraft] = useState(() => draftOf(initial));
  return {
    ...draft,
    setField: (key: string, value: unknown) =>
      setDraft(check(draft.preset, { ...draft.fields, [key]: value }, draft.lastValid)),
    replace: (houseRules: HouseRules) => setDraft(draftOf(houseRules)),
  };
}
