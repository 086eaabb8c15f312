import type { Rules } from 'bank-or-bust';
import { useState } from 'react';
import { readRulesFile } from './rules-file';

interface Props {
  readonly onImport: (rules: Rules) => void;
  readonly onRefuse: (text: string) => void;
}

export function ImportButton({ onImport, onRefuse }: Props) {
  const [status, setStatus] = useState('');

  async function open(file: File) {
    try {
      const { result, text } = await readRulesFile(file);
      setStatus(result.ok ? `Imported ${file.name}.` : '');
      if (result.ok) onImport(result.rules);
      else onRefuse(text);
    } catch {
      setStatus(`${file.name} could not be opened.`);
    }
  }

  return (
    <>
      <span role="status" className="import-status">
        {status}
      </span>
      <label className="button">
        Import a file
        <input
          type="file"
          className="visually-hidden"
          accept=".json,.jsonc,.txt"
          onChange={({ target }) => {
            const file = target.files?.[0];
            // Emptied, so that choosing the same file again counts as a change.
            if (file) void open(file).then(() => (target.value = ''));
          }}
        />
      </label>
    </>
  );
}
