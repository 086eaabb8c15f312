// A page without scripts cannot measure itself, so its type size is planned here from a cautious
// estimate of what the text takes. The empty rows then stretch over whatever is left.
import { sum } from '../../base/values.js';
import { plainText } from '../plain-text.js';
import { emptyRowsWanted, evenBands, type ScoreGrid } from '../score-grid.js';
import { HEADINGS, type Sheet } from '../sheet.js';
import { diceWidth, DIE_HEIGHT } from './html-dice.js';
import { COLUMN_GAP, LINE_HEIGHT, PAGE } from './html-style.js';
import { BOLD, lineCount, typeWidth } from './type-width.js';

/** Lengths are in millimetres. */
export interface PagePlan {
  readonly typeSize: number;
  readonly titleSize: number;
  readonly chartColumns: number;
  /** The room for the chart's dice, in ems. */
  readonly diceWidth: number;
  readonly stepColumns: number;
  /** The grid's columns, in the groups that stand side by side. */
  readonly bands: readonly (readonly number[])[];
  readonly emptyRows: number;
  readonly rowHeight: number;
}

const TYPE = { alone: 5, forChildren: 4.4, withGrid: 3.3, small: 2.6, least: 1.2, step: 0.1 };
const ROW = { easy: 6, tight: 4.5, tallest: 12 };
const FEWEST_ROWS = { usual: 10, crowded: 3 };
const COLUMNS_IN_BAND = { blank: 13, filled: 8 };
/** In ems, with its margins. */
const HEADING_HEIGHT = 2.6;

export const houseRulesLine = ({ houseRules }: Sheet): string => houseRules.join(' · ');

/** The height of items that flow down balanced columns and are never split between two. */
function flowHeight(heights: readonly number[], columns: number): number {
  for (let limit = Math.max(sum(heights) / columns, ...heights); ; limit += 0.25) {
    let [used, filled] = [1, 0];
    for (const height of heights) {
      if (filled + height > limit + 1e-6) [used, filled] = [used + 1, 0];
      filled += height;
    }
    if (used <= columns) return limit;
  }
}

const columnWidth = (pageWidth: number, columns: number): number =>
  (pageWidth - COLUMN_GAP * (columns - 1)) / columns;

/** The number of columns that makes the chart lowest; all in ems. */
function planChart({ chart }: Sheet, pageWidth: number) {
  const dice = diceWidth(Math.max(1, ...chart.map((row) => row.dice.length)));
  const plans = [1, 2, 3, 4].flatMap((columns) => {
    const rooms = chart.map(
      ({ worth }) => columnWidth(pageWidth, columns) - dice - 1.2 - typeWidth(worth) * BOLD,
    );
    if (columns > 1 && Math.min(...rooms) < 4) return [];
    const lines = chart.map(({ label }, row) => lineCount(plainText(label), rooms[row]!));
    const heights = lines.map((count) => Math.max(DIE_HEIGHT, count * LINE_HEIGHT) + 0.55);
    const height = flowHeight(heights, columns);
    // Broken labels look untidy, so a column more must save more than their own height.
    return { columns, dice, height, cost: height + sum(lines) / 2 };
  });
  return plans.reduce((best, plan) => (plan.cost < best.cost ? plan : best));
}

function planSteps({ steps }: Sheet, pageWidth: number) {
  const columns = pageWidth < 50 ? 1 : 2;
  const room = columnWidth(pageWidth, columns) - 1.9;
  const heights = steps.map((step) => lineCount(step, room) * LINE_HEIGHT + 0.45);
  return { columns, height: flowHeight(heights, columns) };
}

function planHeader(sheet: Sheet, pageWidth: number) {
  const title = plainText(sheet.title);
  const scale = Math.max(1.3, Math.min(2.7, pageWidth / (typeWidth(title) * 1.2)));
  const titleHeight = lineCount(title, pageWidth / scale / 1.2) * scale * 1.15;
  const houseLines =
    sheet.houseRules.length > 0
      ? lineCount(`${HEADINGS.houseRules}: ${houseRulesLine(sheet)}`, pageWidth - 1)
      : 0;
  return { scale, height: titleHeight + (1 + houseLines) * LINE_HEIGHT + 1.4 };
}

/** All of a blank grid but its empty rows, in ems. */
function gridFrameHeight(grid: ScoreGrid, bands: PagePlan['bands'], pageWidth: number): number {
  const bandHeights = bands.map((band) => {
    const room = Math.max(1, (pageWidth - 3.1) / band.length - 1);
    const lines = (text: string, scale: number): number =>
      text ? Math.min(3, lineCount(plainText(text), room / scale)) : 0;
    const heads = band.map((column) => {
      const { name, partners } = grid.columns[column]!;
      return lines(name, BOLD) + lines(partners, 0.85) * 0.85;
    });
    const headStarts = grid.rows.length * 2 * LINE_HEIGHT;
    return Math.max(2.6, Math.max(...heads) * LINE_HEIGHT + 0.5) + headStarts + 1.2;
  });
  return HEADING_HEIGHT + sum(bandHeights);
}

/** The page in this size of type, and the height in millimetres that is left for each band's rows. */
function planWith(sheet: Sheet, bands: PagePlan['bands'], typeSize: number) {
  const pageWidth = PAGE.width / typeSize;
  const header = planHeader(sheet, pageWidth);
  const chart = planChart(sheet, pageWidth);
  const steps = planSteps(sheet, pageWidth);
  const frame = sheet.grid ? gridFrameHeight(sheet.grid, bands, pageWidth) : 0;
  const used = header.height + chart.height + steps.height + 2 * HEADING_HEIGHT + frame;
  return {
    typeSize,
    titleSize: header.scale * typeSize,
    chartColumns: chart.columns,
    diceWidth: chart.dice,
    stepColumns: steps.columns,
    room: (PAGE.height - used * typeSize) / Math.max(1, bands.length),
  };
}

/** The room for rows that is worth making the type this small. */
function roomWanted({ grid, isForChildren }: Sheet, typeSize: number): number {
  if (!grid || grid.outcome) return 0;
  const wanted = emptyRowsWanted(grid);
  if (typeSize > TYPE.small) return Math.min(wanted, isForChildren ? 12 : Infinity) * ROW.easy;
  const fewest =
    grid.columns.length > COLUMNS_IN_BAND.blank ? FEWEST_ROWS.crowded : FEWEST_ROWS.usual;
  return Math.min(wanted, fewest) * ROW.tight;
}

function planRows(grid: ScoreGrid | null, room: number) {
  if (!grid || grid.outcome) return { emptyRows: 0, rowHeight: 0 };
  const fitting = (height: number): number => Math.floor(room / height);
  const fewest = Math.min(emptyRowsWanted(grid), Math.max(1, fitting(ROW.tight)));
  const emptyRows = Math.min(grid.longestGame, Math.max(fewest, fitting(ROW.easy + 0.5)));
  return { emptyRows, rowHeight: Math.max(ROW.tight, Math.min(ROW.tallest, room / emptyRows)) };
}

/** The largest type with which a blank sheet takes one side, and a filled one's rules do. */
export function planPage(sheet: Sheet): PagePlan {
  const { grid, isForChildren } = sheet;
  const most = grid?.outcome ? COLUMNS_IN_BAND.filled : COLUMNS_IN_BAND.blank;
  const bands = evenBands(grid?.columns.length ?? 0, most);
  const planned = grid?.outcome ? { ...sheet, grid: null } : sheet;
  const planAt = (size: number) => planWith(planned, planned.grid ? bands : [], size);

  const besideGrid = isForChildren && bands.length === 1 ? TYPE.forChildren : TYPE.withGrid;
  let plan = planAt(grid ? besideGrid : TYPE.alone);
  while (plan.room < roomWanted(sheet, plan.typeSize) && plan.typeSize > TYPE.least) {
    plan = planAt(plan.typeSize - TYPE.step);
  }
  return { ...plan, bands, ...planRows(grid, plan.room) };
}
