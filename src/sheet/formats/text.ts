import { GameError } from '../../base/game-error.js';
import { plainText } from '../../base/plain-text.js';
import { rowsOfBand, withEmptyRows, type Entry, type ScoreGrid } from '../score-grid.js';
import { HEADINGS, type Sheet } from '../sheet.js';
import { textTable } from '../../base/text-table.js';
import { textWidth, wrapText } from '../../base/text-width.js';
import { figure } from '../words.js';

const PAGE_WIDTH = 80;
const LABEL_WIDTH = 7;
const COLUMN_WIDTH = 9;
const GAP = ' | ';
/** Every row is as wide as its column's longest name, and a string can be only so long. */
const MOST_CHARACTERS = 200_000_000;

const underlined = (text: string, stroke: string): string =>
  `${text}\n${stroke.repeat(Math.min(textWidth(text), PAGE_WIDTH))}`;

const section = (heading: string, lines: readonly string[]): string =>
  `${underlined(heading, '-')}\n${lines.join('\n')}`;

function listItem(marker: string, text: string): string {
  const lines = wrapText(text, PAGE_WIDTH - marker.length);
  return marker + lines.join(`\n${' '.repeat(marker.length)}`);
}

function stepLines(steps: readonly string[]): string[] {
  const digits = String(steps.length).length;
  return steps.map((step, index) => listItem(`${String(index + 1).padStart(digits)}. `, step));
}

// The label comes last, so that one long or right-to-left name cannot disturb the other rows.
const chartLines = ({ chart }: Sheet): string[] =>
  textTable(
    chart.map(({ label, dice, worth }) => [dice.join(' '), worth, label]),
    { align: ['left', 'right'] },
  );

const cellWidth = (text: string): number => textWidth(plainText(text));

/** A column's measures: in each cell the note stands left of the total, and the totals line up. */
function measureColumn({ columns, rows, outcome }: ScoreGrid, column: number) {
  let [notes, totals] = [0, 0];
  for (const { entries } of rows) {
    const entry = entries[column];
    if (!entry) continue;
    notes = Math.max(notes, cellWidth(entry.note));
    totals = Math.max(totals, figure(entry.total).length);
  }
  const { name, partners } = columns[column]!;
  const last = figure(outcome?.totals[column] ?? 0).length;
  const needed = [COLUMN_WIDTH, cellWidth(name), cellWidth(partners), notes + 2 + totals, last];
  return { width: Math.max(...needed), totals };
}

/** As many columns side by side as the page takes, and then the next ones below. */
function bandsOf(widths: readonly number[]): number[][] {
  const bands: number[][] = [];
  let used = Infinity;
  widths.forEach((width, column) => {
    used += GAP.length + width;
    if (used > PAGE_WIDTH) {
      bands.push([]);
      used = LABEL_WIDTH + GAP.length + width;
    }
    bands.at(-1)!.push(column);
  });
  return bands;
}

function checkSize({ rows }: ScoreGrid, widths: readonly number[]): void {
  if (rows.length * Math.max(...widths) <= MOST_CHARACTERS) return;
  const message = `With names this long, the game’s scores take more than ${figure(MOST_CHARACTERS)} characters as text. Use Markdown or HTML.`;
  throw new GameError('too_large', message, { max: MOST_CHARACTERS });
}

function gridText(grid: ScoreGrid): string {
  const { columns, outcome } = grid;
  const measures = columns.map((_, column) => measureColumn(grid, column));
  const widths = measures.map(({ width }) => width);
  checkSize(grid, widths);
  const cell = (entry: Entry | undefined, column: number): string =>
    entry ? `${entry.note}  ${figure(entry.total).padStart(measures[column]!.totals)}` : '';

  const tables = bandsOf(widths).map((band) => {
    const partners = band.map((column) => columns[column]!.partners);
    const head = [
      [grid.rowHeading, ...band.map((column) => columns[column]!.name)],
      ...(partners.some(Boolean) ? [['', ...partners]] : []),
    ];
    const body = rowsOfBand(grid, band).map(({ label, entries }) => [
      label,
      ...entries.map((entry, at) => cell(entry, band[at]!)),
    ]);
    const foot = outcome
      ? [[HEADINGS.total, ...band.map((column) => figure(outcome.totals[column]!))]]
      : [];
    const minWidths = [LABEL_WIDTH, ...band.map((column) => widths[column]!)];
    const align = minWidths.map(() => 'right' as const);
    const lines = textTable([...head, ...body, ...foot], { gap: GAP, minWidths, align });
    const rule = minWidths.map((width) => '-'.repeat(width)).join('-+-');
    if (outcome && body.length > 0) lines.splice(-1, 0, rule);
    lines.splice(head.length, 0, rule);
    return lines.join('\n');
  });
  const closing = outcome ? [wrapText(plainText(outcome.sentence), PAGE_WIDTH).join('\n')] : [];
  return [...tables, ...closing].join('\n\n');
}

export function toText(sheet: Sheet): string {
  const { title, summary, steps, houseRules, grid } = sheet;
  const bullets = houseRules.map((rule) => listItem('- ', rule));
  const parts = [
    `${underlined(plainText(title), '=')}\n${summary}.`,
    bullets.length > 0 && section(HEADINGS.houseRules, bullets),
    section(HEADINGS.chart, chartLines(sheet)),
    section(HEADINGS.steps, stepLines(steps)),
    grid && section(HEADINGS.grid, [gridText(withEmptyRows(grid))]),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
