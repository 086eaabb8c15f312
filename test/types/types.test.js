import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

const path = (name) => fileURLToPath(new URL(name, import.meta.url)).replaceAll('\\', '/');

// As strict as a consumer can be, and with no types of Node or of a browser.
const options = {
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2022,
  lib: ['lib.es2022.d.ts'],
  types: [],
  strict: true,
  exactOptionalPropertyTypes: true,
  noUncheckedIndexedAccess: true,
  skipDefaultLibCheck: true,
  noEmit: true,
};

test('a consumer compiles against the built types, as an ES module and as CommonJS', () => {
  const source = readFileSync(path('consumer.ts'), 'utf8');
  const consumers = [path('consumer.mts'), path('consumer.cts')];
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => (consumers.includes(file) ? source : ts.sys.readFile(file));
  const others = ['refusals.ts', 'wrappers.ts'].map(path);
  const program = ts.createProgram([...consumers, ...others], options, host);

  expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host)).toBe('');
  for (const built of ['../../dist/index.d.ts', '../../dist/index.d.cts']) {
    expect(program.getSourceFile(path(built))?.fileName).toBe(path(built));
  }
});
