import { plainText } from '../plain-text.js';
import {
  rowsOfBand,
  withEmptyRows,
  type Column,
  type Entry,
  type ScoreGrid,
} from '../score-grid.js';
import { HEADINGS, type Sheet } from '../sheet.js';
import type { ChartRow } from '../types.js';
import { figure, present } from '../words.js';
import { drawDice, faceDrawings } from './html-dice.js';
import { styleSheet } from './html-style.js';
import { escapeMarkup } from './markup.js';
import { houseRulesLine, planPage, type PagePlan } from './page-fit.js';

const escape = (text: string): string => escapeMarkup(plainText(text));

/** Users' text, set apart so that a right-to-left name cannot reorder its neighbours. */
const isolated = (text: string): string => `<bdi>${escape(text)}</bdi>`;

const length = (value: number, unit: 'mm' | 'em'): string => `${Number(value.toFixed(2))}${unit}`;

function header(sheet: Sheet): string {
  const { title, summary, houseRules } = sheet;
  return present([
    `<header><h1>${isolated(title)}</h1><p>${summary}</p></header>`,
    houseRules.length > 0 &&
      `<p class="house"><b>${HEADINGS.houseRules}:</b> ${escape(houseRulesLine(sheet))}</p>`,
  ]).join('\n');
}

function chartItem({ line, label, dice, worth }: ChartRow): string {
  const endsTurn = line === 'bust' || line === 'wipe' || line === 'win';
  return `<li${endsTurn ? ' class="ends"' : ''}>${drawDice(dice)}<span>${isolated(label)}</span> <b>${worth}</b></li>`;
}

const chartSection = ({ chart }: Sheet, plan: PagePlan): string => `<section>
<h2>${HEADINGS.chart}</h2>
<ul class="chart" style="--columns: ${plan.chartColumns}; --dice: ${length(plan.diceWidth, 'em')}">
${chart.map(chartItem).join('\n')}
</ul>
</section>`;

const stepsSection = ({ steps }: Sheet, plan: PagePlan): string => `<section>
<h2>${HEADINGS.steps}</h2>
<ol class="steps" style="--columns: ${plan.stepColumns}">
${steps.map((step) => `<li>${escape(step)}</li>`).join('\n')}
</ol>
</section>`;

function headingCell({ name, partners }: Column, lacksName: boolean): string {
  const members = partners && `<small>${isolated(partners)}</small>`;
  return `<th scope="col"${lacksName ? ' class="unnamed"' : ''}>${isolated(name)}${members}</th>`;
}

function entryCell(entry: Entry | undefined, attributes = ''): string {
  if (!entry) return '<td></td>';
  const note = entry.note && `${isolated(entry.note)} `;
  return `<td${attributes}><div>${note}<b>${figure(entry.total)}</b></div></td>`;
}

function bandTable(grid: ScoreGrid, band: readonly number[], lacksNames: boolean): string {
  const { columns, outcome } = grid;
  const headings = band.map((column) => headingCell(columns[column]!, lacksNames));
  const rows = rowsOfBand(grid, band).map(
    ({ label, entries }) =>
      `<tr><th scope="row">${label}</th>${entries.map((entry) => entryCell(entry)).join('')}</tr>`,
  );
  if (outcome) {
    // Not a <tfoot>, which a browser would repeat on every page of a long game.
    const totals = band.map((column) =>
      entryCell(
        { note: '', total: outcome.totals[column]! },
        outcome.winners.includes(column) ? ' class="winner"' : '',
      ),
    );
    rows.push(`<tr class="totals"><th scope="row">${HEADINGS.total}</th>${totals.join('')}</tr>`);
  }
  return `<div class="band"><table style="--columns: ${band.length}">
<thead><tr><th scope="col">${grid.rowHeading}</th>${headings.join('')}</tr></thead>
<tbody>
${rows.join('\n')}
</tbody>
</table></div>`;
}

function gridSection(grid: ScoreGrid, plan: PagePlan, lacksNames: boolean): string {
  const { outcome, longestGame } = grid;
  const shown = withEmptyRows(grid, plan.emptyRows);
  // A short game's few rows would be absurdly tall if they filled the page.
  const stretch = plan.emptyRows < longestGame ? 1 : 'none';
  const blank = ` class="blank" style="--row: ${length(plan.rowHeight, 'mm')}; --stretch: ${stretch}"`;
  return present([
    `<section${outcome ? '' : blank}>`,
    `<h2>${HEADINGS.grid}</h2>`,
    ...plan.bands.map((band) => bandTable(shown, band, lacksNames)),
    outcome && `<p class="result">${escape(outcome.sentence)}</p>`,
    '</section>',
  ]).join('\n');
}

export function toHtml(sheet: Sheet): string {
  const plan = planPage(sheet);
  const sections = present([
    header(sheet),
    chartSection(sheet, plan),
    stepsSection(sheet, plan),
    sheet.grid && gridSection(sheet.grid, plan, sheet.lacksNames),
  ]);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(sheet.title)}</title>
<style>${styleSheet()}</style>
</head>
<body>
${faceDrawings()}
<main style="--type: ${length(plan.typeSize, 'mm')}; --title: ${length(plan.titleSize, 'mm')}">
${sections.join('\n')}
</main>
</body>
</html>
`;
}
