import { createContext, use, useState, type ReactNode } from 'react';
import { useTexts } from '../texts/useTexts';
import { Dialog } from './Dialog';

interface Question {
  readonly text: string;
  /** What the step would touch. */
  readonly items?: readonly string[];
  /** The label of the button that goes ahead. */
  readonly yes: string;
}

type Confirm = (question: Question, goAhead: () => void) => void;

const ConfirmContext = createContext<Confirm>(() => {});

/** Asks before a step that would lose something. */
export const useConfirm = (): Confirm => use(ConfirmContext);

export function ConfirmProvider({ children }: { children: ReactNode }) {
  const t = useTexts().common;
  const [asked, setAsked] = useState<Question & { goAhead: () => void }>();

  function close(answer: string) {
    setAsked(undefined);
    if (answer === 'yes') asked?.goAhead();
  }

  return (
    <ConfirmContext value={(question, goAhead) => setAsked({ ...question, goAhead })}>
      {children}
      {asked && (
        // Cancel has the focus, so that an Enter too many does no harm.
        <Dialog key={asked.text} title={t.areYouSure} closeLabel={t.cancel} onClose={close}>
          <form method="dialog" className="stack">
            <p>{asked.text}</p>
            {asked.items && (
              <ul>
                {asked.items.map((item, index) => (
                  <li key={index}>{item}</li>
                ))}
              </ul>
            )}
            <button className="button primary" value="yes">
              {asked.yes}
            </button>
          </form>
        </Dialog>
      )}
    </ConfirmContext>
  );
}
