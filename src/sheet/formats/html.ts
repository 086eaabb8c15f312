import { plainText } from '../../base/plain-text.js';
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
import { countersShown, drawCounters, drawDice, faceDrawings } from './html-dice.js';
import { styleSheet } from './html-style.js';
import { escapeMarkup } from './markup.js';
import { houseRulesLine, planPage, type PagePlan } from './page-fit.js';

const escape = (text: string): string => escapeMarkup(plainText(text));

/** Users' text, set apart so that a right-to-left name cannot reorder its neighbours. */
const isolated = (text: string): string => `<bdi>${escape(text)}</bdi>`;

const millimetres = (value: number): string => `${Number(value.toFixed(2))}mm`;

function header(sheet: Sheet): string {
  const { title, summary, houseRules } = sheet;
  return present([
    `<header><h1>${isolated(title)}</h1><p>${summary}</p></header>`,
    houseRules.length > 0 &&
      `<p class="house"><b>${HEADINGS.houseRules}:</b> ${escape(houseRulesLine(sheet))}</p>`,
  ]).join('\n');
}

function chartItem(row: ChartRow, isForChildren: boolean): string {
  const { line, label, dice, worth } = row;
  const endsTurn = line === 'bust' || line === 'wipe' || line === 'win';
  const counters = isForChildren && countersShown(row) > 0 ? drawCounters(countersShown(row)) : '';
  return `<li${endsTurn ? ' class="ends"' : ''}>${drawDice(dice)}<span>${isolated(label)}</span> ${counters}<b>${worth}</b></li>`;
}

const chartSection = ({ chart, isForChildren }: Sheet, plan: PagePlan): string => `<section>
<h2>${HEADINGS.chart}</h2>
<ul class="chart" style="--columns: ${plan.chartColumns}">
${chart.map((row) => chartItem(row, isForChildren)).join('\n')}
</ul>
</section>`;

/** A step explains a term after a colon, and the eye should find it again. */
const DEFINED_TERM = /\b(?:bank|bust|wipe|hot dice|pick up)(?=:)/gi;

const stepsSection = ({ steps }: Sheet, plan: PagePlan): string => `<section>
<h2>${HEADINGS.steps}</h2>
<ol class="steps" style="--columns: ${plan.stepColumns}">
${steps.map((step) => `<li>${escape(step).replace(DEFINED_TERM, '<b>$&</b>')}</li>`).join('\n')}
</ol>
</section>`;

interface GridLook {
  readonly lacksNames: boolean;
  readonly isHalved: boolean;
}

function headingCell({ name, partners }: Column, { lacksNames, isHalved }: GridLook): string {
  const members = partners && `<small>${isolated(partners)}</small>`;
  const halves = isHalved ? '<span class="halves"><span>turn</span> <span>total</span></span>' : '';
  return `<th scope="col"${lacksNames ? ' class="unnamed"' : ''}>${isolated(name)}${members}${halves}</th>`;
}

function entryCell(entry: Entry | undefined, attributes = ''): string {
  if (!entry) return '<td></td>';
  const note = entry.note && `${isolated(entry.note)} `;
  return `<td${attributes}><div>${note}<b>${figure(entry.total)}</b></div></td>`;
}

function bandTable(grid: ScoreGrid, band: readonly number[], look: GridLook): string {
  const { columns, outcome } = grid;
  const headings = band.map((column) => headingCell(columns[column]!, look));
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
  return `<div class="band"><table${look.isHalved ? ' class="halved"' : ''} style="--columns: ${band.length}">
<thead><tr><th scope="col">${grid.rowHeading}</th>${headings.join('')}</tr></thead>
<tbody>
${rows.join('\n')}
</tbody>
</table></div>`;
}

function gridSection(grid: ScoreGrid, plan: PagePlan, lacksNames: boolean): string {
  const { outcome } = grid;
  const shown = withEmptyRows(grid, plan.emptyRows);
  const stretch = plan.rowsStretch ? 1 : 'none';
  const blank = ` class="blank" style="--row: ${millimetres(plan.rowHeight)}; --stretch: ${stretch}"`;
  return present([
    `<section${outcome ? '' : blank}>`,
    `<h2>${HEADINGS.grid}</h2>`,
    ...plan.bands.map((band) => bandTable(shown, band, { lacksNames, isHalved: plan.isHalved })),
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
<main style="--type: ${millimetres(plan.typeSize)}; --title: ${millimetres(plan.titleSize)}">
${sections.join('\n')}
</main>
</body>
</html>
`;
}
