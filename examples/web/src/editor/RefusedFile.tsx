import { parseRules, type Rules } from 'bank-or-bust';
import { useMemo } from 'react';
import { ActionButton } from '../ui/ActionButton';

const ERRORS_SHOWN = 10;

interface Props {
  readonly text: string;
  readonly onChange: (text: string) => void;
  readonly onUse: (rules: Rules) => void;
  readonly onDiscard: () => void;
}

/** A rules file that could not be imported, with what is wrong, to be mended in place. */
export function RefusedFile({ text, onChange, onUse, onDiscard }: Props) {
  const result = useMemo(() => parseRules(text), [text]);
  const errors = result.ok ? [] : result.errors;
  return (
    <section className="refused-file card paper" aria-label="Refused rules file">
      <div role="alert">
        <h2>{result.ok ? 'The file reads well now' : 'The rules file could not be imported'}</h2>
        {errors.slice(0, ERRORS_SHOWN).map(({ message }, index) => (
          <p key={index} className="error">
            {message}
          </p>
        ))}
        {errors.length > ERRORS_SHOWN && <p>And {errors.length - ERRORS_SHOWN} more.</p>}
      </div>
      <textarea
        aria-label="Text of the rules file"
        rows={8}
        spellCheck={false}
        value={text}
        onChange={({ target }) => onChange(target.value)}
      />
      <div className="button-row">
        <ActionButton blocked={!result.ok} onClick={() => result.ok && onUse(result.rules)}>
          Import this text
        </ActionButton>
        <button className="button" onClick={onDiscard}>
          Discard the file
        </button>
      </div>
    </section>
  );
}
