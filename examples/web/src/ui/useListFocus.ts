import { useEffect, useRef } from 'react';

/**
 * Keeps the focus in a list whose rows come and go. The rows are the children of the element that
 * gets `list` as its ref. `focusRow` acts after the next render, on that row or else on the last.
 */
export function useListFocus<List extends HTMLElement>() {
  const list = useRef<List>(null);
  const wanted = useRef<{ index: number; selector: string }>(null);

  useEffect(() => {
    if (!wanted.current || !list.current) return;
    const { index, selector } = wanted.current;
    const row = list.current.children[index] ?? list.current.lastElementChild;
    const control = row?.matches(selector) ? row : row?.querySelector(selector);
    if (control instanceof HTMLElement) control.focus();
    wanted.current = null;
  });

  function focusRow(index: number, selector = 'input, select, button, a'): void {
    wanted.current = { index, selector };
  }

  return { list, focusRow };
}
