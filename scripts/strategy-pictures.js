// Draws the two pictures of docs/strategy.md from the built library's own solutions:
// npm run docs:pictures
import { writeFileSync } from 'node:fs';
import { createGame, legalMoves, reduce } from 'bank-or-bust';
import { solve } from 'bank-or-bust/strategy';

const COLOURS = ['#fde725', '#a0da39', '#4ac16d', '#1fa187', '#277f8e', '#365c8d', '#46327e'];
const TO_THE_END = '#d5d8dc';
const MARGIN = { left: 76, top: 92, right: 190, bottom: 60 };
const GAP = 44;

const gameAt = (rules, own, other) =>
  createGame(rules, { players: [own, other].map((score) => ({ name: '', score })) });

/** The lowest total at which perfect play banks, or `null` if it rolls on to the target. */
function firstBank(solution, own, other, step, stateWith) {
  const game = gameAt(solution.rules, own, other);
  for (let total = step; own + total < solution.rules.target; total += step) {
    const state = stateWith(game, total);
    if (state && solution.strategy(state).type === 'bank') return total;
  }
  return null;
}

/** A game in mid-turn. The solution looks only at the total and the dice left, so they are set directly. */
function inMidTurn(roll, diceLeft, leastTotal) {
  return (game, points) => {
    if (points < leastTotal) return null;
    const rolled = reduce(game, { type: 'roll', dice: roll });
    const state = rolled.phase === 'keep' ? reduce(rolled, legalMoves(rolled)[0]) : rolled;
    return { ...state, turn: { ...state.turn, points, diceLeft } };
  };
}

const text = (x, y, words, style = '') => `<text x="${x}" y="${y}" ${style}>${words}</text>`;
const number = (value) => value.toLocaleString('en');

/** One path for each colour, of runs of cells: a cell apiece would make a file of megabytes. */
function drawCells(colours, left, size) {
  const paths = new Map();
  colours.forEach((row, y) => {
    for (let x = 0, run; x < row.length; x += run) {
      for (run = 1; row[x + run] === row[x];) run++;
      paths.set(row[x], `${paths.get(row[x]) ?? ''}M${x} ${y}h${run}v1h-${run}z`);
    }
  });
  const scale = size / colours.length;
  const place = `translate(${left} ${MARGIN.top + size}) scale(${scale} ${-scale})`;
  const shapes = [...paths].map(([fill, path]) => `<path fill="${fill}" d="${path}"/>`);
  return `<g transform="${place}" shape-rendering="crispEdges">${shapes.join('')}</g>`;
}

function drawPanel({ solution, step, cell, bands, size }, { heading, stateWith }, index) {
  const { target } = solution.rules;
  const scores = Array.from({ length: target / cell }, (_, at) => at * cell);
  const colourOf = (total) =>
    total === null ? TO_THE_END : COLOURS[bands.filter((from) => total >= from).length];
  const colours = scores.map((other) =>
    scores.map((own) => colourOf(firstBank(solution, own, other, step, stateWith))),
  );
  const left = MARGIN.left + index * (size + GAP);
  const bottom = MARGIN.top + size;
  const ticks = [0, 0.25, 0.5, 0.75, 1].flatMap((part) => [
    text(left + part * size, bottom + 18, number(part * target), 'text-anchor="middle"'),
    index > 0
      ? []
      : text(left - 6, bottom - part * size + 4, number(part * target), 'text-anchor="end"'),
  ]);
  return [
    drawCells(colours, left, size),
    text(left, MARGIN.top - 8, heading, 'font-weight="bold"'),
    text(left + size / 2, bottom + 42, 'Your score', 'text-anchor="middle"'),
    ...ticks.flat(),
  ];
}

function drawLegend({ bands, step }, left) {
  const labels = [0, ...bands].map((from, index) => {
    if (index === bands.length) return `${number(from)} or more`;
    const to = bands[index] - step;
    if (index === 0) return `${number(to)} or less`;
    return from === to ? number(from) : `${number(from)} to ${number(to)}`;
  });
  return [...labels, 'not before the target'].flatMap((label, index) => {
    const y = MARGIN.top + 24 * index;
    const fill = COLOURS[index] ?? TO_THE_END;
    return [
      `<rect x="${left}" y="${y}" width="16" height="16" fill="${fill}"/>`,
      text(left + 24, y + 13, label),
    ];
  });
}

function draw(file, picture) {
  const { title, subtitle, panels, size } = picture;
  const right = MARGIN.left + panels.length * (size + GAP) - GAP;
  const [width, height] = [right + MARGIN.right, MARGIN.top + size + MARGIN.bottom];
  const middle = MARGIN.top + size / 2;
  const lines = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="sans-serif" font-size="13" fill="#1b1f24">`,
    `<title>${title}</title>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    text(MARGIN.left, 32, title, 'font-size="19" font-weight="bold"'),
    text(MARGIN.left, 54, subtitle),
    text(-middle, 20, 'The other player’s score', 'transform="rotate(-90)" text-anchor="middle"'),
    ...panels.flatMap((panel, index) => drawPanel(picture, panel, index)),
    text(right + 24, MARGIN.top - 8, 'Turn total', 'font-weight="bold"'),
    ...drawLegend(picture, right + 24),
    '</svg>\n',
  ];
  writeFileSync(new URL(`../docs/images/${file}`, import.meta.url), lines.join('\n'));
}

draw('hold-in-pig.svg', {
  title: 'Where to hold in Pig',
  subtitle: 'The lowest turn total at which perfect play holds.',
  solution: await solve('pig'),
  step: 1,
  cell: 1,
  size: 420,
  bands: [14, 17, 20, 23, 27, 33],
  panels: [{ heading: 'One die, to 100', stateWith: inMidTurn([2], 1, 2) }],
});

const KEPT = [1, 2, 3, 4, 6, 6];
draw('bank-in-ten-thousand.svg', {
  title: 'Where to bank in 10,000',
  subtitle: 'The lowest turn total at which perfect play banks, under the tenThousand preset.',
  solution: await solve('tenThousand'),
  step: 50,
  cell: 200,
  size: 300,
  bands: [300, 400, 500, 800, 1100, 1500],
  panels: [
    { heading: 'With three dice left', stateWith: inMidTurn(KEPT, 3, 150) },
    { heading: 'With four dice left', stateWith: inMidTurn(KEPT, 4, 100) },
  ],
});
