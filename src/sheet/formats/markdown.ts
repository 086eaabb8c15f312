import { plainText } from '../../base/plain-text.js';
import {
  evenBands,
  rowsOfBand,
  withEmptyRows,
  type Column,
  type Entry,
  type ScoreGrid,
} from '../score-grid.js';
import { HEADINGS, type Sheet } from '../sheet.js';
import { figure, present } from '../words.js';
import { escapeMarkup } from './markup.js';

const COLUMNS_IN_BAND = 8;

// Inline syntax, with what common extensions add: maths, emoji codes and bare addresses.
// Users' text never begins a line, so it cannot open a list or a quotation.
const SYNTAX = /[\\`*_~|#$@^[\]{}]|:(?=\S)|\.(?=\p{Letter})/gu;

const escape = (text: string): string => escapeMarkup(plainText(text).replace(SYNTAX, '\\$&'));

const tableRow = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;

function chartTable({ chart }: Sheet): string {
  return [
    tableRow(['Roll', 'Dice', 'Worth']),
    tableRow([':--', ':--', '--:']),
    ...chart.map(({ label, dice, worth }) => tableRow([escape(label), dice.join(' '), worth])),
  ].join('\n');
}

const headingOf = ({ name, partners }: Column): string =>
  escape(partners ? `${name} (${partners})` : name);

const cellOf = (entry: Entry | undefined): string =>
  entry ? `${escape(entry.note)} **${figure(entry.total)}**`.trimStart() : '';

function gridTables(grid: ScoreGrid): string[] {
  const { columns, outcome } = grid;
  const tables = evenBands(columns.length, COLUMNS_IN_BAND).map((band) => {
    const totals = outcome && band.map((column) => `**${figure(outcome.totals[column]!)}**`);
    return [
      tableRow([grid.rowHeading, ...band.map((column) => headingOf(columns[column]!))]),
      tableRow(['--:', ...band.map(() => '--:')]),
      ...rowsOfBand(grid, band).map(({ label, entries }) =>
        tableRow([label, ...entries.map(cellOf)]),
      ),
      ...(totals ? [tableRow([`**${HEADINGS.total}**`, ...totals])] : []),
    ].join('\n');
  });
  return outcome ? [...tables, escape(outcome.sentence)] : tables;
}

export function toMarkdown(sheet: Sheet): string {
  const { title, summary, steps, houseRules, grid } = sheet;
  const bullets = houseRules.map((rule) => `- ${rule}`).join('\n');
  const blocks = present([
    `# ${escape(title)}`,
    `${summary}.`,
    bullets !== '' && `## ${HEADINGS.houseRules}\n\n${bullets}`,
    `## ${HEADINGS.chart}`,
    chartTable(sheet),
    `## ${HEADINGS.steps}`,
    steps.map((step, index) => `${index + 1}. ${step}`).join('\n'),
    ...(grid ? [`## ${HEADINGS.grid}`, ...gridTables(withEmptyRows(grid))] : []),
  ]);
  return `${blocks.join('\n\n')}\n`;
}
