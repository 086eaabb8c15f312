import { cached } from '../base/cache.js';
import { buildChart } from './chart.js';

const MAX_CHARTS = 64;

export const chartOf = /* @__PURE__ */ cached(buildChart, MAX_CHARTS, (rules) => [
  rules.dice,
  rules.scoring,
]);
