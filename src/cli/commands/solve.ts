import { STANDARD_INPUT } from '../arguments.js';
import { defineCommand } from '../command.js';
import { OK, wrongCall } from '../failure.js';
import { loadRules, RULES_OPTION } from '../load-rules.js';
import { styled } from '../printer.js';
import { solveInView } from '../solutions.js';
import { percent } from '../words.js';

export const solve = defineCommand({
  name: 'solve',
  summary: 'work out perfect play for two players',
  options: {
    rules: RULES_OPTION,
    out: { value: 'FILE', about: 'save the solution, for --solution and loadSolution' },
    json: { about: 'print firstPlayerWinChance' },
  },
  examples: ['--rules farkle --out farkle.solution', '--rules pig'],

  async run({ options: { rules: source, out: file, json } }, context) {
    const { out, err } = context;
    if (file === STANDARD_INPUT) throw wrongCall('--out must name a file.');
    const rules = await loadRules(source, context);
    const { firstPlayerWinChance } = await solveInView(rules, context, file);
    if (json) {
      out.json({ firstPlayerWinChance });
    } else {
      const chance = styled('bold', percent(firstPlayerWinChance, 4));
      out.line(`${rules.name}: under perfect play, the first player wins `, chance, ' of games.');
    }
    if (file !== undefined) err.line(`The solution is in ${file}.`);
    return OK;
  },
});
