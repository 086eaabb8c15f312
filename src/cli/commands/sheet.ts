import { show } from '../../base/values.js';
import { describeRules, renderSheet, type SheetOptions } from '../../sheet/index.js';
import { assertApart, assertOneInput } from '../arguments.js';
import { defineCommand } from '../command.js';
import { OK, wrongCall } from '../failure.js';
import { loadGame } from '../load-game.js';
import { loadRules, RULES_OPTION } from '../load-rules.js';
import { inTeams, isCount, readNames, TEAMS_OPTION } from '../players.js';

const FORMATS = ['text', 'markdown', 'html'] as const;

function readFormat(text = 'text'): (typeof FORMATS)[number] {
  const typed = text.toLowerCase().replace(/^md$/, 'markdown');
  const format = FORMATS.find((name) => name === typed);
  if (format) return format;
  throw wrongCall(`--format must be text, markdown or html; found ${show(text)}.`);
}

/** A bare number leaves the columns' heads blank, to be written in. */
function readPlayers(text: string, teams: string | undefined): SheetOptions['players'] {
  const players = readNames(text, 1).map((name) => ({ name }));
  return isCount(text) && teams === undefined ? players.length : inTeams(players, teams);
}

export const sheet = defineCommand({
  name: 'sheet',
  summary: 'print the rules in plain words, the chart and a score sheet',
  options: {
    rules: RULES_OPTION,
    format: { value: 'FORMAT', about: 'text, markdown or html (default: text)' },
    players: { value: 'NAMES', about: 'add a blank score sheet for Ann,Bo or for a number' },
    teams: TEAMS_OPTION,
    record: { value: 'FILE', about: 'add the score sheet of a saved game, under its rules' },
    json: { about: 'print the result of describeRules' },
  },
  examples: [
    '--format html --players Ann,Bo > sheet.html',
    '--rules pigKids',
    '--record game.json --format markdown',
  ],

  async run({ options }, context) {
    assertApart(options, 'json', ['format', 'players', 'teams']);
    assertApart(options, 'record', ['players', 'teams']);
    assertOneInput([options.rules, options.record]);
    if (options.teams && !options.players) throw wrongCall('--teams needs --players.');
    const format = readFormat(options.format);
    const players = options.players ? readPlayers(options.players, options.teams) : undefined;
    const record = options.record
      ? (await loadGame(options.record, context)).match.record
      : undefined;
    const rules = await loadRules(options.rules, context, record?.rules);
    if (options.json) context.out.json(describeRules(rules));
    else context.out.write(renderSheet(rules, { format, players, record }));
    return OK;
  },
});
