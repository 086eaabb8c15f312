import { presets, validateRules, type PresetName } from 'bank-or-bust';
import { useMemo, useState } from 'react';
import { goTo } from '../route';
import { PRESET_NAMES, type RuleSet } from '../setup/rule-sets';
import { chosenRules, useSetup } from '../setup/setup';
import { RulesSummary } from '../sheets/RulesSummary';
import { useShelf } from '../storage/shelf';
import { titleOf } from '../texts/library';
import { useTexts } from '../texts/useTexts';
import { ActionButton } from '../ui/ActionButton';
import { useConfirm } from '../ui/Confirm';
import { ScreenTitle } from '../ui/ScreenTitle';
import { draftOf, drafts, finishDraft, type Draft } from './draft';
import { Field } from './Field';
import { FormContext, issuesOf, type FormIssue } from './form';
import { HouseRules } from './HouseRules';
import { ImportButton, ImportNotices, useImport } from './Import';
import { Notes } from './Notes';
import { optionsOf } from './options';
import { exportRules } from './rules-file';
import type { Fields } from './schema';
import './editor.css';

/** Sums up the issues, and leads to the first, which may be far down the page. */
function Verdict({ issues }: { issues: readonly FormIssue[] }) {
  const t = useTexts().editor;
  const [first] = issues;
  if (!first) return t.ready;

  function goToFirst() {
    const message = document.querySelector<HTMLElement>('.issue')!;
    const control = document.querySelector<HTMLElement>(
      `[aria-describedby="${message.parentElement!.id}"]`,
    );
    (control ?? message).focus();
    message.scrollIntoView({ block: 'center' });
  }

  return (
    <button className={`link ${first.severity}`} onClick={goToFirst}>
      {t.issues[first.severity](issues.length)}
    </button>
  );
}

/** The draft is checked at every keystroke. While it is wrong, the preview shows the last rules that passed. */
function useCheck({ preset, fields }: Draft) {
  const result = useMemo(
    () => validateRules({ ...fields, extends: preset }, { coerce: true }),
    [preset, fields],
  );
  const [lastValid, setLastValid] = useState(result.ok ? result.rules : undefined);
  if (result.ok && result.rules !== lastValid) setLastValid(result.rules);
  return { result, rules: lastValid?.game === presets[preset].game ? lastValid : presets[preset] };
}

export function RulesEditor() {
  const t = useTexts();
  const confirm = useConfirm();
  const setup = useSetup();
  const stored = useShelf(drafts).only;
  const [untouched, setUntouched] = useState(() => draftOf(chosenRules(setup)));
  const draft = stored ?? untouched;
  const { preset, fields, setAside } = draft;
  const { result, rules } = useCheck(draft);
  const issues = issuesOf(result, fields);
  const base: Fields = { ...presets[preset] };

  const change = (part: Partial<Draft>) => drafts.update((now = draft) => ({ ...now, ...part }));
  const setField = (key: string, value: unknown) => change({ fields: { ...fields, [key]: value } });

  /** The one way in which a draft is given up. */
  function replaceDraft(replace: () => void) {
    if (stored) confirm({ text: t.editor.discardQuestion, yes: t.editor.discardDraft }, replace);
    else replace();
  }

  const importing = useImport(replaceDraft);
  const startFrom = (ruleSet: RuleSet) =>
    replaceDraft(() => {
      setUntouched(draftOf(ruleSet));
      drafts.update(() => undefined);
      importing.clearReport();
    });

  function finish() {
    finishDraft(draft, rules);
    goTo('#setup');
  }

  return (
    <main className="editor">
      <header className="top-bar">
        <ScreenTitle>{t.editor.title}</ScreenTitle>
        <div className="button-row">
          <ImportButton importing={importing} />
          <ActionButton blocked={!result.ok} onClick={() => exportRules({ preset, rules })}>
            {t.editor.export}
          </ActionButton>
          <ActionButton blocked={!stored} onClick={() => startFrom(chosenRules(setup))}>
            {t.editor.discardDraft}
          </ActionButton>
        </div>
      </header>

      <ImportNotices importing={importing} />

      <FormContext value={{ issues, setAside, onSetAside: (setAside) => change({ setAside }) }}>
        <div className="forms">
          <section className="options card paper" aria-label={t.editor.options}>
            <div className="field">
              <label htmlFor="preset">{t.editor.startFrom}</label>
              <select
                id="preset"
                value={preset}
                onChange={({ target }) => {
                  const preset = target.value as PresetName;
                  startFrom({ preset, rules: presets[preset] });
                }}
              >
                {PRESET_NAMES.map((name) => (
                  <option key={name} value={name}>
                    {titleOf(presets[name], t)}
                  </option>
                ))}
              </select>
              <Notes path={[]} title={t.editor.title} description={t.editor.draftIsKept} />
            </div>
            {optionsOf(rules.game, t).map(([key, schema]) => (
              <Field
                key={key}
                schema={schema}
                path={[key]}
                label={schema.title!}
                value={fields[key]}
                base={base[key]}
                onChange={(value) => setField(key, value)}
              />
            ))}
          </section>
          <HouseRules
            rules={rules}
            value={fields.houseRules}
            onChange={(value) => setField('houseRules', value)}
          />
        </div>
      </FormContext>

      <section className="preview card paper" aria-label={t.editor.preview} tabIndex={0}>
        <h2>{titleOf(rules, t)}</h2>
        {!result.ok && <p className="aside">{t.editor.beforeTheError}</p>}
        <RulesSummary rules={rules} />
      </section>

      <footer className="verdict paper">
        <p role="status" aria-label={t.editor.verdict}>
          <Verdict issues={issues} />
        </p>
        <button className="button" onClick={() => goTo('#setup')}>
          {t.common.back}
        </button>
        <ActionButton className="button primary" blocked={!result.ok} onClick={finish}>
          {t.editor.use}
        </ActionButton>
      </footer>
    </main>
  );
}
