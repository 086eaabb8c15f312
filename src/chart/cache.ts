import { buildChart, type Chart, type ChartRules } from './chart.js';

const MAX_CHARTS = 64;

const byIdentity = new WeakMap<ChartRules, Chart>();
const byContent = new Map<string, Chart>();

/** A state read back from a database has new objects but an old chart. */
function findByContent(rules: ChartRules): Chart {
  const content = JSON.stringify([rules.dice, rules.scoring]);
  const chart = byContent.get(content) ?? buildChart(rules);
  // A map keeps the order of insertion, so its first key is the least recently used.
  byContent.delete(content);
  byContent.set(content, chart);
  if (byContent.size > MAX_CHARTS) byContent.delete(byContent.keys().next().value!);
  return chart;
}

export function chartOf(rules: ChartRules): Chart {
  let chart = byIdentity.get(rules);
  if (!chart) byIdentity.set(rules, (chart = findByContent(rules)));
  return chart;
}
