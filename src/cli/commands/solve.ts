import { readWhole, STANDARD_INPUT } from '../arguments.js';
import { defineCommand } from '../command.js';
import { OK, wrongCall } from '../failure.js';
import { loadRules, RULES_OPTION } from '../load-rules.js';
import { styled } from '../printer.js';
import { solveInView } from '../solutions.js';
import { percent } from '../words.js';

export const solve = defineCommand({
  name: 'solve',
  summary: 'work out perfect play for two players, or for one alone',
  options: {
    rules: RULES_OPTION,
    players: { value: 'N', about: '2, or 1 for the best chance of not losing alone (default: 2)' },
    out: { value: 'FILE', about: 'save the solution, for --solution and loadSolution' },
    json: { about: 'print firstPlayerWinChance' },
  },
  examples: [
    '--rules farkle --out farkle.solution',
    '--rules pig',
    '--rules ten-turns.json --players 1',
  ],

  async run({ options: { rules: source, out: file, players: count = '2', json } }, context) {
    const { out, err } = context;
    if (file === STANDARD_INPUT) throw wrongCall('--out must name a file.');
    const players = readWhole('--players', count, 1, 2) as 1 | 2;
    const rules = await loadRules(source, context);
    const { firstPlayerWinChance } = await solveInView(rules, players, context, file);
    if (json) {
      out.json({ firstPlayerWinChance });
    } else {
      const chance = styled('bold', percent(firstPlayerWinChance, 4));
      const who = players === 1 ? 'a player alone' : 'the first player';
      out.line(`${rules.name}: under perfect play, ${who} wins `, chance, ' of games.');
    }
    if (file !== undefined) err.line(`The solution is in ${file}.`);
    return OK;
  },
});
