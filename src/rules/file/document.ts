import { visit } from './jsonc.js';
import { MAX_RULES_NESTING } from '../../base/limits.js';
import { show } from '../../base/values.js';
import { ambiguousNumber } from '../coerce.js';
import { issue, type Path, type RulesIssue } from '../issues.js';
import { decode, unreadable, type Position } from './decode.js';
import { explainSyntax } from './explain-syntax.js';

/** A value in a rules file, and where it stands. */
export interface Entry {
  readonly value: unknown;
  readonly at: Position;
  readonly keyAt: Position;
  readonly children?: Map<string | number, Entry>;
}

export interface RulesDocument {
  readonly root: Entry;
  /** What could mean two things, and would be lost in the parsed value. */
  readonly ambiguities: readonly RulesIssue[];
}

const position = (line: number, column: number): Position => ({
  line: line + 1,
  column: column + 1,
});

/** Reads JSON with comments and trailing commas. Throws a `RulesError` at the first fault. */
export function readDocument(file: unknown): RulesDocument {
  // Rules copied from a web page come indented with no-break spaces.
  const text = decode(file).replace(/(?<=^|[\r\n])[ \t\u00A0]+/g, (indent) =>
    ' '.repeat(indent.length),
  );
  const ambiguities: RulesIssue[] = [];
  const open: Entry[] = [];
  let root: Entry | undefined;
  let key = { name: '', at: position(0, 0) };

  function add(value: unknown, at: Position, children?: Entry['children']): Entry {
    const parent = open.at(-1);
    const step = Array.isArray(parent?.value) ? parent.value.length : key.name;
    const entry = { value, at, keyAt: parent && step === key.name ? key.at : at, children };
    if (!parent) return (root = entry);
    parent.children!.set(step, entry);
    // Unlike assignment, this keeps a key named `__proto__` as a key, to be reported as unknown.
    Object.defineProperty(parent.value, step, { value, enumerable: true, configurable: true });
    return entry;
  }

  function begin(container: object, at: Position): void {
    if (open.length === MAX_RULES_NESTING) {
      const cause = `Rules may be nested at most ${MAX_RULES_NESTING} levels deep`;
      throw unreadable('too_large', cause, at, MAX_RULES_NESTING);
    }
    open.push(add(container, at, new Map()));
  }

  function report(found: RulesIssue | undefined, at: Position): void {
    if (found) ambiguities.push({ ...found, details: { ...found.details, ...at } });
  }

  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line, column) => begin({}, position(line, column)),
      onArrayBegin: (_offset, _length, line, column) => begin([], position(line, column)),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty(name, _offset, _length, line, column, pathTo: () => Path) {
        key = { name, at: position(line, column) };
        const earlier = open.at(-1)!.children!.get(name);
        if (!earlier) return;
        const message = `${show(name)} is set twice, first on line ${earlier.keyAt.line}. Remove one.`;
        report(issue('conflict', [...pathTo(), name], message), key.at);
      },
      onLiteralValue(value: unknown, offset, length, line, column, pathTo: () => Path) {
        const { at } = add(value, position(line, column));
        report(ambiguousNumber(text.slice(offset, offset + length), pathTo()), at);
      },
      onError(code, offset, length, line, column) {
        throw unreadable(
          'syntax',
          explainSyntax(code, text, offset, length),
          position(line, column),
        );
      },
    },
    { allowTrailingComma: true },
  );
  return { root: root!, ambiguities };
}
