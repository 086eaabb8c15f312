import { presets, type PresetName, type Rules } from 'bank-or-bust';
import { PRESET_NAMES, type HouseRules } from '../setup/setup';
import { RulesSummary } from '../sheets/RulesSummary';
import { useStored } from '../storage/useStored';
import { ActionButton } from '../ui/ActionButton';
import { ScreenTitle } from '../ui/ScreenTitle';
import { Field } from './Field';
import { ImportButton } from './ImportButton';
import { fieldId, IssuesContext, issuesOf, type FormIssue } from './issues';
import { RefusedFile } from './RefusedFile';
import { exportRules, storedRefusedFile, withPreset } from './rules-file';
import { optionsOf, type Fields } from './schema';
import { useDraft } from './useDraft';
import './editor.css';

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Sums up the issues, and leads to the first, which may be far down the page. */
function Verdict({ issues }: { issues: readonly FormIssue[] }) {
  const [first] = issues;
  if (!first) return 'These rules are ready to play.';
  const field = () => document.getElementById(`${fieldId(first.place)}:notes`)?.parentElement;
  function goToField() {
    field()?.querySelector<HTMLElement>('[aria-invalid=true], input')?.focus();
    field()?.scrollIntoView({ block: 'center' });
  }
  // An error about the rules as a whole has no field to stand beside.
  if (first.place === '') return <span className="error">{first.message}</span>;
  return (
    <button className={`link ${first.severity}`} onClick={goToField}>
      {counted(issues.length, first.severity)}
    </button>
  );
}

interface Props {
  readonly initial: HouseRules;
  readonly onUse: (houseRules: HouseRules) => void;
  readonly onCancel: () => void;
}

export function RulesEditor({ initial, onUse, onCancel }: Props) {
  const { preset, fields, result, lastValid, setField, replace } = useDraft(initial);
  const refusedFile = useStored(storedRefusedFile);
  const issues = issuesOf(result);
  const base: Fields = { ...presets[preset] };
  const importRules = (rules: Rules) => replace(withPreset(rules));
  const startFrom = (name: PresetName) => replace({ preset: name, rules: presets[name] });

  return (
    <main className="editor">
      <header className="top-bar">
        <ScreenTitle>House rules</ScreenTitle>
        <div className="button-row">
          <ImportButton onImport={importRules} onRefuse={refusedFile.set} />
          <ActionButton blocked={!result.ok} onClick={() => exportRules(lastValid)}>
            Export
          </ActionButton>
        </div>
      </header>

      {refusedFile.value !== null && (
        <RefusedFile
          text={refusedFile.value}
          onChange={refusedFile.set}
          onDiscard={() => refusedFile.set(null)}
          onUse={(rules) => {
            importRules(rules);
            refusedFile.set(null);
          }}
        />
      )}

      <section className="options card paper" aria-label="Options">
        <div className="field">
          <label htmlFor="preset">Start from</label>
          <select
            id="preset"
            value={preset}
            onChange={({ target }) => startFrom(target.value as PresetName)}
          >
            {PRESET_NAMES.map((name) => (
              <option key={name} value={name}>
                {presets[name].name}
              </option>
            ))}
          </select>
        </div>
        <IssuesContext value={issues}>
          {optionsOf(presets[preset].game).map(([key, schema]) => (
            <Field
              key={key}
              schema={schema}
              path={[key]}
              label={schema.title ?? key}
              value={fields[key]}
              base={base[key]}
              onChange={(value) => setField(key, value)}
            />
          ))}
        </IssuesContext>
      </section>

      <section className="preview card paper" aria-label="Preview" tabIndex={0}>
        <h2>{lastValid.name}</h2>
        {!result.ok && <p className="aside">As the rules stood before the error.</p>}
        <RulesSummary rules={lastValid} />
      </section>

      <footer className="verdict paper">
        <p role="status" aria-label="Verdict">
          <Verdict issues={issues} />
        </p>
        <button className="button" onClick={onCancel}>
          Cancel
        </button>
        <ActionButton
          className="button primary"
          blocked={!result.ok}
          onClick={() => onUse({ preset, rules: lastValid })}
        >
          Use these rules
        </ActionButton>
      </footer>
    </main>
  );
}
