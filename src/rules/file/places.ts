import type { RulesIssue } from '../issues.js';
import type { Position } from './decode.js';
import { readDocument, type Entry } from './document.js';

function find(root: Entry, { code, path }: RulesIssue<string>): Position {
  let entry = root;
  for (const step of path) {
    const child = entry.children?.get(step);
    // What is missing has no place of its own, so it is shown at what should hold it.
    if (!child) return entry.at;
    entry = child;
  }
  return code === 'invalid_type' || code === 'invalid_value' ? entry.at : entry.keyAt;
}

/** Finds where in a rules file each issue of `parseRules(file)` stands. */
export function placeFinder(file: string | Uint8Array): (found: RulesIssue<string>) => Position {
  let root: Entry | undefined;
  return (found) => {
    const { line, column } = found.details;
    if (line && column) return { line, column };
    // Only an issue with the file as a whole can mean that it cannot be read.
    if (found.path.length === 0) return { line: 1, column: 1 };
    return find((root ??= readDocument(file).root), found);
  };
}
