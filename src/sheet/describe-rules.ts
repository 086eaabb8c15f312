import { deepFreeze } from '../base/values.js';
import { defineRules } from '../rules/define-rules.js';
import type { RulesInput } from '../rules/input-types.js';
import { presets } from '../rules/presets.js';
import type { Rules } from '../rules/types.js';
import { counterSteps } from './describe/counters.js';
import { endingHouseRules } from './describe/ending.js';
import { hogChart, hogHouseRules, hogSteps } from './describe/hog.js';
import { pigChart, pigHouseRules, pigSteps } from './describe/pig.js';
import { tenThousandChart } from './describe/ten-thousand-chart.js';
import { tenThousandHouseRules, tenThousandSteps } from './describe/ten-thousand.js';
import type { RulesDescription } from './types.js';
import { unlessBlank, usesCounters } from './words.js';

function describeGame(rules: Rules): Omit<RulesDescription, 'title'> {
  switch (rules.game) {
    case 'pig': {
      const steps = usesCounters(rules) ? counterSteps(rules) : pigSteps(rules);
      return { steps, chart: pigChart(rules), houseRules: pigHouseRules(rules) };
    }
    case 'hog':
      return { steps: hogSteps(rules), chart: hogChart(rules), houseRules: hogHouseRules(rules) };
    case 'tenThousand': {
      const chart = tenThousandChart(rules);
      const steps = tenThousandSteps(rules, chart);
      return { steps, chart, houseRules: tenThousandHouseRules(rules) };
    }
  }
}

function describe(rules: Rules): RulesDescription {
  const plain = presets[rules.game];
  const { steps, chart, houseRules } = describeGame(rules);
  return deepFreeze({
    title: unlessBlank(rules.name, plain.name),
    steps,
    chart,
    houseRules: [...houseRules, ...endingHouseRules(rules, plain)],
  });
}

// A screen may ask on every frame, and finding the examples means searching the chart.
const described = /* @__PURE__ */ new WeakMap<Rules, RulesDescription>();

/**
 * The rules in play as data, in plain words and with this table's numbers, for a help screen or a
 * live chart. The result is frozen.
 *
 * @example
 * ```js
 * import { describeRules } from 'bank-or-bust/sheet';
 *
 * const { title, chart, houseRules } = describeRules('farkle');
 * title; // => 'Farkle'
 * chart[2]; // => { line: 'threeOfAKind', label: 'Three 1s', dice: [1, 1, 1], points: 300, worth: '300' }
 * houseRules; // => ['Opening score 500']
 * ```
 * @throws {@link bank-or-bust!RulesError} for bad rules.
 */
export function describeRules(rules: RulesInput): RulesDescription {
  const complete = defineRules(rules);
  if (!described.has(complete)) described.set(complete, describe(complete));
  return described.get(complete)!;
}
