import { useState } from 'react';
import { useTexts } from '../texts/useTexts';

interface Props {
  /** What is added to. */
  readonly label: string;
  readonly titles: readonly string[];
  readonly describe?: (index: number) => string | undefined;
  readonly onAdd: (index: number) => void;
}

/** A menu and a button, so that the arrow keys can pass through the menu without adding anything. */
export function AddMenu({ label, titles, describe, onAdd }: Props) {
  const t = useTexts().editor;
  const [title, setTitle] = useState('');
  const index = Math.max(0, titles.indexOf(title));
  return (
    <div className="add-menu">
      <select
        aria-label={t.whatToAdd(label)}
        value={titles[index]}
        onChange={({ target }) => setTitle(target.value)}
      >
        {titles.map((title) => (
          <option key={title}>{title}</option>
        ))}
      </select>
      <button className="button" aria-label={t.addTo(label)} onClick={() => onAdd(index)}>
        {t.add}
      </button>
      {describe && (
        <p className="aside" aria-live="polite">
          {describe(index)}
        </p>
      )}
    </div>
  );
}
