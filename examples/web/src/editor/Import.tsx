import { parseRules, presets, type RulesIssue, type ValidRules } from 'bank-or-bust';
import { useMemo, useState } from 'react';
import type { RuleSet } from '../setup/rule-sets';
import { useShelf } from '../storage/shelf';
import { errorText, titleOf } from '../texts/library';
import { useTexts } from '../texts/useTexts';
import { ActionButton } from '../ui/ActionButton';
import { draftOf, drafts } from './draft';
import { describeOption } from './options';
import { filledIn, presetOf, refusedFiles, type FilledIn } from './rules-file';

const ERRORS_SHOWN = 10;
/** A longer list of what was filled in starts folded. */
const FEW = 6;
/** Past the library's limit for a rules file, so that it refuses a huge one that is not read whole. */
const MAX_BYTES_READ = 2_200_000;

type Report =
  | { type: 'imported'; name: string; preset: RuleSet['preset']; filled: readonly FilledIn[] }
  | { type: 'unreadable'; errors: readonly RulesIssue[] }
  | { type: 'unopened'; name: string };

/** Only sound text is offered for mending: any other would be imported garbled. */
function textOf(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Each import's report takes the place of the last one's. */
export function useImport(replaceDraft: (replace: () => void) => void) {
  const [report, setReport] = useState<Report>();

  const accept = (name: string, { rules, input }: ValidRules) =>
    replaceDraft(() => {
      const preset = presetOf(input, rules);
      drafts.update(() => draftOf({ preset, rules }));
      refusedFiles.update(() => undefined);
      setReport({ type: 'imported', name, preset, filled: filledIn(input, rules) });
    });

  async function open(file: File) {
    const buffer = await file
      .slice(0, MAX_BYTES_READ)
      .arrayBuffer()
      .catch(() => undefined);
    if (!buffer) return setReport({ type: 'unopened', name: file.name });
    const bytes = new Uint8Array(buffer);
    const result = parseRules(bytes, { withInput: true });
    if (result.ok) return accept(file.name, result);
    const text = result.errors[0]?.code === 'too_large' ? undefined : textOf(bytes);
    refusedFiles.update(() => text);
    setReport(text === undefined ? { type: 'unreadable', errors: result.errors } : undefined);
  }

  return { report, open, accept, clearReport: () => setReport(undefined) };
}

interface Props {
  readonly importing: ReturnType<typeof useImport>;
}

export function ImportButton({ importing }: Props) {
  const t = useTexts().importing;
  return (
    <label className="button">
      {t.importFile}
      <input
        type="file"
        className="visually-hidden"
        accept=".json,.jsonc,.txt"
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Emptied, so that choosing the same file again counts as a change.
          if (file) void importing.open(file).then(() => (target.value = ''));
        }}
      />
    </label>
  );
}

function Errors({ errors }: { errors: readonly RulesIssue[] }) {
  const t = useTexts();
  return (
    <div role="alert">
      <h2>{errors.length > 0 ? t.importing.refused : t.importing.readsWell}</h2>
      {errors.slice(0, ERRORS_SHOWN).map((error, index) => (
        <p key={index} className="error">
          {errorText(error, t)}
        </p>
      ))}
      {errors.length > ERRORS_SHOWN && <p>{t.importing.more(errors.length - ERRORS_SHOWN)}</p>}
    </div>
  );
}

/** A file that could not be imported, with what is wrong, to be mended in place. */
function RefusedFile({ text, importing }: Props & { text: string }) {
  const t = useTexts().importing;
  const result = useMemo(() => parseRules(text, { withInput: true }), [text]);
  return (
    <section className="import-notice refused card paper">
      <Errors errors={result.ok ? [] : result.errors} />
      <textarea
        aria-label={t.text}
        rows={8}
        spellCheck={false}
        value={text}
        onChange={({ target }) => refusedFiles.update(() => target.value)}
      />
      <div className="button-row">
        <ActionButton
          blocked={!result.ok}
          onClick={() => result.ok && importing.accept(t.theText, result)}
        >
          {t.importText}
        </ActionButton>
        <button className="button" onClick={() => refusedFiles.update(() => undefined)}>
          {t.discardFile}
        </button>
      </div>
    </section>
  );
}

function ReportText({ report }: { report: Report }) {
  const t = useTexts();
  if (report.type === 'unreadable') return <Errors errors={report.errors} />;
  if (report.type === 'unopened') return <p role="alert">{t.importing.unopened(report.name)}</p>;
  const { name, preset, filled } = report;
  return (
    <div role="status">
      <strong>{t.importing.imported(name)}</strong>
      {filled.length > 0 && (
        <details open={filled.length <= FEW}>
          <summary>{t.importing.filledIn(filled.length, titleOf(presets[preset], t))}</summary>
          <ul>
            {filled.map(({ path, value }) => (
              <li key={path.join()}>{describeOption(presets[preset].game, path, value, t)}</li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}

export function ImportNotices({ importing }: Props) {
  const { report } = importing;
  const text = useShelf(refusedFiles).only;
  return (
    <>
      {report && (
        <section
          className={`import-notice card paper ${report.type === 'imported' ? '' : 'refused'}`}
        >
          <ReportText report={report} />
        </section>
      )}
      {text !== undefined && <RefusedFile text={text} importing={importing} />}
    </>
  );
}
