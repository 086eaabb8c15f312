import { useEffect, useRef } from 'react';
import type { Texts } from '../texts/en';
import { errorText } from '../texts/library';
import { useTexts } from '../texts/useTexts';
import { fieldId, useIssues, type FormIssue, type Path } from './form';

/** The library words an issue for a file. Here its place is a title, and a box takes only a number. */
function inFormWords({ issue }: FormIssue, title: string, t: Texts): string {
  const { reason, example, expected } = issue.details;
  const numbers = expected?.filter(({ kind }) => kind === 'number');
  const isOffInMenu = reason === 'not_off' && example === 'null';
  const details = {
    ...issue.details,
    ...(numbers?.length && { expected: numbers }),
    ...(isOffInMenu && { reason: 'wrong_value' }),
  };
  const text = errorText({ ...issue, path: [title], details } as typeof issue, t);
  return isOffInMenu ? `${text} ${t.editor.chooseOff}` : text;
}

interface Props {
  readonly path: Path;
  readonly title: string;
  readonly description?: string | undefined;
  /** An empty box needs no more than a nudge. */
  readonly isBlank?: boolean;
}

/** A field's description, errors and warnings. */
export function Notes({ path, title, description, isBlank }: Props) {
  const t = useTexts();
  const notes = useRef<HTMLDivElement>(null);
  const issues = useIssues(path);
  const texts = issues.map((issue) =>
    isBlank ? t.editor.fillIn(title) : inFormWords(issue, title, t),
  );
  const said = texts.join();

  // What is said of the field being typed in must not lie under the bar at the foot.
  useEffect(() => {
    if (said && document.activeElement?.getAttribute('aria-describedby') === notes.current?.id) {
      notes.current?.scrollIntoView({ block: 'nearest' });
    }
  }, [said]);

  return (
    <div ref={notes} id={`${fieldId(path)}:notes`} className="notes">
      {description && <p className="description">{description}</p>}
      {issues.map(({ severity }, index) => (
        <p key={index} className={`issue ${severity}`} tabIndex={-1}>
          {texts[index]}
        </p>
      ))}
    </div>
  );
}
