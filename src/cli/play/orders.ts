// What a person may type during a game.
import { throwIfRefused } from '../../base/game-error.js';
import { show } from '../../base/values.js';
import { parseDice } from '../../dice/parse-dice.js';
import type { Action, Move } from '../../state/actions.js';
import { legalMoves } from '../../queries/legal-moves.js';
import { previewKeep } from '../../queries/preview-keep.js';
import type { GameState } from '../../state/state.js';
import { canWipe } from '../../scoring/judge.js';
import { renderSheet } from '../../sheet/index.js';
import { readDigits } from '../arguments.js';
import { didYouMean, Failure } from '../failure.js';
import { showHint } from './hint.js';
import { isBotToPlay, type Table } from './table.js';
import { showAction, showPosition, showStandings } from './view.js';

interface Order {
  /** Its name, then its other spellings. */
  readonly words: readonly string[];
  /** What the help calls the text after it. An order without this takes none. */
  readonly operand?: string;
  readonly about: string;
  /** Whether this table's help lists it; by default it does. */
  readonly applies?: (table: Table) => boolean;
  readonly run: (table: Table, operand: string) => void | 'quit';
}

/** In Hog, the number of dice that the current player threw last. */
function lastThrow({ match }: Table): number | undefined {
  const { actions } = match.record;
  const last = actions[actions.length - match.state.players.length];
  return last?.type === 'roll' ? last.dice.length : undefined;
}

/** What Enter does: it rolls, or takes the keep with most points that does not end the turn. */
export function usualMove(table: Table): Move | undefined {
  const { state } = table.match;
  const moves = legalMoves(state);
  if (state.phase === 'keep') return moves.find((move) => !overshoots(state, move)) ?? moves[0];
  if (table.realDice) return undefined;
  if (state.rules.game !== 'hog') return moves[0];
  const count = lastThrow(table);
  return count === undefined ? table.adviser(state) : { type: 'roll', count };
}

function overshoots(state: GameState, move: Move): boolean {
  const preview = move.type === 'keep' ? previewKeep(state, move.dice) : undefined;
  return preview?.ok === true && preview.overshoots;
}

const play = ({ match, screen }: Table, move: Move): void => showAction(screen, match.play(move));

const act = ({ match, screen }: Table, action: Action): void =>
  showAction(screen, match.dispatch(action));

function roll(table: Table, operand: string): void {
  const { match, screen, realDice } = table;
  const { phase, rules } = match.state;
  // The library says why not.
  if (phase !== 'roll') return showAction(screen, match.roll(1));
  if (operand === '') {
    const usual = usualMove(table);
    if (usual) return play(table, usual);
    throw new Failure('Roll your dice, and type the faces that they show.');
  }
  if (realDice) return act(table, { type: 'roll', dice: parseDice(operand) });
  const count = readDigits(operand.replace(/\s*di(?:c?e)$/i, ''));
  if (count !== undefined && (rules.game === 'hog' || count === match.state.turn.diceLeft)) {
    return play(table, { type: 'roll', count });
  }
  if (rules.game === 'hog') throw new Failure('Type how many dice to roll, such as 5.');
  throw new Failure('Press Enter to roll. To type dice of your own, play with --real-dice.');
}

function keep(table: Table, operand: string): void {
  const usual = usualMove(table);
  const best = usual?.type === 'keep' ? usual.dice : [];
  act(table, { type: 'keep', dice: operand === '' ? best : parseDice(operand) });
}

/** Straight after a roll this takes the usual keep too, but only if the bank will then stand. */
function bank(table: Table): void {
  const { state } = table.match;
  const usual = usualMove(table);
  if (usual?.type === 'keep' && !overshoots(state, usual)) {
    const preview = previewKeep(state, usual.dice);
    throwIfRefused(preview.ok ? preview.bankError : preview.error);
    play(table, usual);
  }
  act(table, { type: 'bank' });
}

function enterTurn(table: Table, operand: string): void {
  const points = readDigits(operand);
  if (points === undefined) throw new Failure('Type the turn’s points, such as "enter 350".');
  act(table, points === 0 ? { type: 'enterBust' } : { type: 'enterTurn', points });
}

/** Goes back to before a person's last move, past whatever the bots have done since. */
function undo(table: Table): void {
  const { match, screen } = table;
  const { revision } = match.state;
  do match.undo();
  while (isBotToPlay(table) && match.canUndo);
  if (isBotToPlay(table)) while (match.state.revision < revision) match.redo();
  if (match.state.revision === revision) throw new Failure('There is no move to take back.');
  screen.line('  Taken back.');
  showPosition(screen, match.state);
  showWaitingRoll(table);
}

function redo(table: Table): void {
  const { match, screen } = table;
  if (!match.canRedo) throw new Failure('There is no move to play again.');
  do showAction(screen, match.redo());
  while (isBotToPlay(table) && match.canRedo);
}

export function showWaitingRoll({ match: { state }, screen }: Table): void {
  if (state.turn.roll) screen.line(`  The roll is ${state.turn.roll.join(' ')}.`);
}

function save({ saveFile, screen }: Table, operand: string): void {
  const name = operand.replace(/^(["'])(.+)\1$/, '$2') || saveFile.name;
  if (name === undefined) throw new Failure('Name a file, such as "save game.json".');
  saveFile.saveAs(name);
  screen.line(`  Saved in ${name}, where every move from now on is saved too.`);
}

function showHelp(table: Table): void {
  const rows = ORDERS.filter(({ applies }) => applies?.(table) ?? true).map(
    ({ words: [name, short], operand = '', about }) => [
      `${name} ${operand}`,
      short?.length === 1 ? short : '',
      about,
    ],
  );
  table.screen.table([['Enter', '', 'do what stands in [brackets]'], ...rows]);
}

const rulesOf = ({ match }: Table) => match.state.rules;
const withRealDice = ({ realDice }: Table): boolean => realDice;

/** An order that would be cheating where the dice are not real. */
const scorekeeping = (order: Order): Order => ({
  applies: withRealDice,
  ...order,
  run(table, operand) {
    if (!table.realDice) throw new Failure('To enter a turn of your own, play with --real-dice.');
    return order.run(table, operand);
  },
});

export const ORDERS: readonly Order[] = [
  {
    words: ['roll', 'r', 'throw'],
    operand: '[DICE]',
    about: 'roll; in Hog say how many, and with real dice what they show',
    run: roll,
  },
  {
    words: ['keep', 'k'],
    operand: '[DICE]',
    about: 'set dice aside, such as 1 1 5 or just 115',
    applies: (table) => rulesOf(table).game === 'tenThousand',
    run: keep,
  },
  {
    words: ['bank', 'b', 'hold'],
    about: 'bank the points in hand, after the best keep if one is due',
    applies: (table) => rulesOf(table).game !== 'hog',
    run: bank,
  },
  {
    words: ['pick up', 'p', 'pickup', 'pick'],
    about: 'take over the last player’s points and the dice they left',
    applies: ({ match: { state } }) => state.rules.game === 'tenThousand' && state.rules.pickUp,
    run: (table) => act(table, { type: 'pickUp' }),
  },
  scorekeeping({
    words: ['enter', 'e'],
    operand: 'POINTS',
    about: 'enter a whole turn that was banked',
    run: enterTurn,
  }),
  scorekeeping({
    words: ['bust'],
    about: 'enter a whole turn that was a bust',
    run: (table) => act(table, { type: 'enterBust' }),
  }),
  scorekeeping({
    words: ['wipe'],
    about: 'enter a bust that wipes out the banked points',
    applies: (table) => table.realDice && canWipe(rulesOf(table)),
    run: (table) => act(table, { type: 'enterBust', wipe: true }),
  }),
  { words: ['skip'], about: 'give up the turn', run: (table) => act(table, { type: 'skip' }) },
  { words: ['hint', 'h'], about: 'ask for a good move', run: showHint },
  { words: ['undo', 'u'], about: 'take a move back; the same dice will come again', run: undo },
  { words: ['redo'], about: 'play it again', run: redo },
  {
    words: ['scores', 's', 'score'],
    about: 'show the standings',
    run: ({ match, screen }) => showStandings(screen, match.state),
  },
  {
    words: ['rules'],
    about: 'show the rules in play',
    run: (table) => table.screen.write(`\n${renderSheet(rulesOf(table), { format: 'text' })}\n`),
  },
  {
    words: ['save'],
    operand: '[FILE]',
    about: 'save the game, now and after each move',
    run: save,
  },
  { words: ['help', '?'], about: 'show this list', run: showHelp },
  { words: ['quit', 'q', 'exit'], about: 'stop playing', run: () => 'quit' },
];

/** Carries out a line. What is refused throws, and changes nothing. */
export function obey(table: Table, line: string): void | 'quit' {
  const [, word = '', operand = ''] = /^(pick up\b|\?|\p{L}*)\s*(.*)$/isu.exec(line.trim())!;
  // Dice alone, or nothing at all, answer the question that was asked.
  if (word === '') return (table.match.state.phase === 'keep' ? keep : roll)(table, operand);
  const order = ORDERS.find(({ words }) => words.includes(word.toLowerCase()));
  if (!order) {
    const names = ORDERS.map(({ words }) => words[0]!);
    const advice = didYouMean(word, names, 'Type "help" to see what you can do.');
    throw new Failure(`There is no move ${show(word)}. ${advice}`);
  }
  if (operand !== '' && order.operand === undefined) {
    throw new Failure(`Type "${order.words[0]}" alone, without ${show(operand)}.`);
  }
  return order.run(table, operand);
}
