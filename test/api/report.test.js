// Every export is kept for good, so a change to report.txt must only ever add. `npm run update` rewrites it.
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';

const { name, exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const entryPoints = Object.entries(exports).filter(([, conditions]) => conditions.import);

function report(condition) {
  const files = entryPoints.map(([, conditions]) => conditions[condition].types);
  const program = ts.createProgram(files, {
    module: ts.ModuleKind.NodeNext,
    noLib: true,
    types: [],
  });
  const checker = program.getTypeChecker();
  const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });
  const declarationsOf = (symbol) =>
    checker
      .getAliasedSymbol(symbol)
      .declarations.map((node) =>
        printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()),
      )
      .join('\n');
  const sections = entryPoints.map(([path], index) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(files[index]));
    const symbols = checker
      .getExportsOfModule(module)
      .toSorted((a, b) => (a.name < b.name ? -1 : 1));
    return [`// ${name}${path.slice(1)}`, ...symbols.map(declarationsOf)].join('\n\n');
  });
  return `${sections.join('\n\n')}\n`;
}

test('the built package has the public interface of the committed report', async () => {
  await expect(report('import')).toMatchFileSnapshot('report.txt');
});

test('CommonJS has the same types as ESM', () => {
  expect(report('require')).toBe(report('import'));
});
