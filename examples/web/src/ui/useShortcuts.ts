import { useEffect, useEffectEvent } from 'react';

/** Calls the handler of a plain key press, unless the user is typing or a dialog is open. */
export function useShortcuts(handlers: Readonly<Record<string, () => void>>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector('dialog[open], input[inputmode]:focus')) return;
    handlers[event.key.toLowerCase()]?.();
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
