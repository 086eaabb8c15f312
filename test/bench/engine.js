// Prints the table of `npm run bench`. Name groups to run only those: `npm run bench -- speed`.
import { cpus } from 'node:os';
import { bundleRows } from './bundle.js';
import { newChartRows } from './new-charts.js';
import { peerRows } from './reducers.js';
import { serverRows } from './server.js';
import { speedRows } from './speed.js';

const GROUPS = {
  speed: speedRows,
  peers: peerRows,
  server: serverRows,
  bundle: bundleRows,
  charts: newChartRows,
};

const asked = process.argv.slice(2);
const rows = [];
for (const [name, measure] of Object.entries(GROUPS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  for (const { what, figure, beside = '', measured = '', goal, met } of await measure()) {
    rows.push([what, figure, beside, measured, goal ? `${goal}: ${met ? 'met' : 'MISSED'}` : '']);
  }
}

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
