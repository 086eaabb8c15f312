// What every field of the form shares, however deep it lies.
import type { RulesIssue, RulesResult } from 'bank-or-bust';
import { createContext, use } from 'react';
import type { Draft } from './draft';
import type { Fields } from './schema';

export type Path = RulesIssue['path'];

type AnyIssue = Extract<RulesResult, { ok: false }>['errors' | 'warnings'][number];

export interface FormIssue {
  readonly severity: 'error' | 'warning';
  /** The place of the field that shows it. */
  readonly place: string;
  readonly issue: AnyIssue;
}

export const placeOf = (path: Path): string => path.join('.');

export const fieldId = (path: Path): string => `rule.${placeOf(path)}`;

/** As much of a path as stands in the form. */
function pathInForm(value: unknown, [key, ...rest]: Path): Path {
  const inner = key === undefined ? undefined : (value as Fields | null)?.[key];
  return inner === undefined
    ? []
    : [key!, ...(typeof inner === 'object' ? pathInForm(inner, rest) : [])];
}

export function issuesOf(result: RulesResult, fields: Fields): FormIssue[] {
  const severity = result.ok ? 'warning' : 'error';
  const issues = result.ok ? result.warnings : result.errors;
  return issues.map((issue) => ({
    severity,
    place: placeOf(pathInForm(fields, issue.path)),
    issue,
  }));
}

interface Form {
  readonly issues: readonly FormIssue[];
  readonly setAside: Draft['setAside'];
  readonly onSetAside: (setAside: Draft['setAside']) => void;
}

export const FormContext = createContext<Form>({ issues: [], setAside: {}, onSetAside() {} });

export const useIssues = (path: Path): readonly FormIssue[] =>
  use(FormContext).issues.filter(({ place }) => place === placeOf(path));

/** For a list whose items change places: what was set aside in them would come back in the wrong one. */
export function useForgetAside(path: Path): () => void {
  const { setAside, onSetAside } = use(FormContext);
  const isOutside = ([place]: [string, unknown]) => !place.startsWith(`${placeOf(path)}.`);
  return () => onSetAside(Object.fromEntries(Object.entries(setAside).filter(isOutside)));
}
