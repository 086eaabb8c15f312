import type { RulesIssue, RulesResult } from 'bank-or-bust';
import { createContext } from 'react';
import { NO_NUMBER } from './schema';

export type Path = RulesIssue['path'];

export interface FormIssue {
  readonly severity: 'error' | 'warning';
  /** The path of its field, with dots between the keys. */
  readonly place: string;
  readonly message: string;
}

export function issuesOf(result: RulesResult): FormIssue[] {
  const as = (severity: FormIssue['severity']) => (issue: RulesIssue<string>) => ({
    severity,
    place: issue.path.join('.'),
    message: issue.message,
  });
  return [
    ...(result.ok ? [] : result.errors.map(as('error'))),
    ...result.warnings.map(as('warning')),
  ];
}

/** The library words a message for a file, with the field's path and all of its alternatives. */
export const inFormWords = ({ place, message }: FormIssue, title = 'This'): string =>
  (message.startsWith(`${place} `) ? title + message.slice(place.length) : message)
    .replace(/, or .*(?=; found)/, '')
    .replace(`; found ${NO_NUMBER}`, '');

/** Every field looks up its own issues here, by its path. */
export const IssuesContext = createContext<readonly FormIssue[]>([]);

export const fieldId = (place: string): string => `rule.${place}`;
