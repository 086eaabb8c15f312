// Prints the table of `npm run bench`. Name groups to run only those: `npm run bench -- scoring`.
import { cpus } from 'node:os';
import { bundleRows } from './bundle.js';
import { newChartRows } from './new-charts.js';
import { reducerRows } from './reducers.js';
import { scoringRows } from './scoring.js';
import { serverRows } from './server.js';

const GROUPS = {
  scoring: scoringRows,
  reducers: reducerRows,
  server: serverRows,
  bundle: bundleRows,
  charts: newChartRows,
};

const asked = process.argv.slice(2);
const rows = Object.entries(GROUPS)
  .filter(([name]) => asked.length === 0 || asked.includes(name))
  .flatMap(([, measure]) => measure())
  .map(({ what, figure, beside = '', measured = '', goal, met }) => [
    what,
    figure,
    beside,
    measured,
    goal ? `${goal}: ${met ? 'met' : 'MISSED'}` : '',
  ]);

const table = [['what', 'figure', 'beside', 'measured', 'goal'], ...rows];
const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
table.splice(
  1,
  0,
  widths.map((width) => '-'.repeat(width)),
);
console.log(`Node ${process.version} on ${cpus()[0].model}\n`);
for (const row of table) {
  console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
}
