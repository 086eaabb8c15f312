import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { useTexts } from '../texts/useTexts';

interface Props {
  readonly title: string;
  readonly actions?: ReactNode;
  readonly closeLabel?: string;
  /** Gets the `value` of the button that closed it, if that has one. */
  readonly onClose: (value: string) => void;
  readonly children: ReactNode;
}

/**
 * A modal sheet of paper. The browser holds the focus inside it, and closes it on Escape or when a
 * form with `method="dialog"` is submitted.
 */
export function Dialog({ title, actions, closeLabel, onClose, children }: Props) {
  const t = useTexts().common;
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [opener] = useState(document.activeElement as HTMLElement | null);
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    // The browser gives the focus back when a dialog closes, but not when it is taken from the page.
    return () => {
      if (document.activeElement === document.body) opener?.focus();
    };
  }, [opener]);

  return (
    <dialog
      ref={dialog}
      className="dialog paper"
      aria-labelledby={titleId}
      onClose={({ currentTarget }) => onClose(currentTarget.returnValue)}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        {actions}
        <button className="button" onClick={() => dialog.current?.close()}>
          {closeLabel ?? t.close}
        </button>
      </header>
      {children}
    </dialog>
  );
}
