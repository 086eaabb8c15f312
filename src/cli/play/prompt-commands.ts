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
import { isBotToPlay, type Session } from './session.js';
import { showAction, showPosition, showStandings } from './view.js';

interface PromptCommand {
  /** Its name, then its other spellings. */
  readonly words: readonly string[];
  /** What the help calls the text after it. A command without this takes none. */
  readonly operand?: string;
  readonly about: string;
  /** Whether the help in this game lists it; by default it does. */
  readonly applies?: (session: Session) => boolean;
  readonly run: (session: Session, operand: string) => void | 'quit';
}

/** In Hog, the number of dice that the current player threw last. */
function lastThrow({ match }: Session): number | undefined {
  const { actions } = match.record;
  const last = actions[actions.length - match.state.players.length];
  return last?.type === 'roll' ? last.dice.length : undefined;
}

/** What Enter does: it rolls, or takes the keep with most points that does not end the turn. */
export function usualMove(session: Session): Move | undefined {
  const { state } = session.match;
  const moves = legalMoves(state);
  if (state.phase === 'keep') return moves.find((move) => !overshoots(state, move)) ?? moves[0];
  if (session.realDice) return undefined;
  if (state.rules.game !== 'hog') return moves[0];
  const count = lastThrow(session);
  return count === undefined ? session.adviser(state) : { type: 'roll', count };
}

function overshoots(state: GameState, move: Move): boolean {
  const preview = move.type === 'keep' ? previewKeep(state, move.dice) : undefined;
  return preview?.ok === true && preview.overshoots;
}

const play = ({ match, screen }: Session, move: Move): void => showAction(screen, match.play(move));

const act = ({ match, screen }: Session, action: Action): void =>
  showAction(screen, match.dispatch(action));

function roll(session: Session, operand: string): void {
  const { match, screen, realDice } = session;
  const { phase, rules } = match.state;
  // The library says why not.
  if (phase !== 'roll') return showAction(screen, match.roll(1));
  if (operand === '') {
    const usual = usualMove(session);
    if (usual) return play(session, usual);
    throw new Failure('Roll your dice, and type the faces that they show.');
  }
  if (realDice) return act(session, { type: 'roll', dice: parseDice(operand) });
  const count = readDigits(operand.replace(/\s*di(?:c?e)$/i, ''));
  if (count !== undefined && (rules.game === 'hog' || count === match.state.turn.diceLeft)) {
    return play(session, { type: 'roll', count });
  }
  if (rules.game === 'hog') throw new Failure('Type how many dice to roll, such as 5.');
  throw new Failure('Press Enter to roll. To type dice of your own, play with --real-dice.');
}

function keep(session: Session, operand: string): void {
  const usual = usualMove(session);
  const best = usual?.type === 'keep' ? usual.dice : [];
  act(session, { type: 'keep', dice: operand === '' ? best : parseDice(operand) });
}

/** Straight after a roll this takes the usual keep too, but only if the bank will then stand. */
function bank(session: Session): void {
  const { state } = session.match;
  const usual = usualMove(session);
  if (usual?.type === 'keep' && !overshoots(state, usual)) {
    const preview = previewKeep(state, usual.dice);
    throwIfRefused(preview.ok ? preview.bankError : preview.error);
    play(session, usual);
  }
  act(session, { type: 'bank' });
}

function enterTurn(session: Session, operand: string): void {
  const points = readDigits(operand);
  if (points === undefined) throw new Failure('Type the turn’s points, such as "enter 350".');
  act(session, points === 0 ? { type: 'enterBust' } : { type: 'enterTurn', points });
}

/** Goes back to before a person's last move, past whatever the bots have done since. */
function undo(session: Session): void {
  const { match, screen } = session;
  const { revision } = match.state;
  do match.undo();
  while (isBotToPlay(session) && match.canUndo);
  if (isBotToPlay(session)) while (match.state.revision < revision) match.redo();
  if (match.state.revision === revision) throw new Failure('There is no move to take back.');
  screen.line('  Taken back.');
  showPosition(screen, match.state);
  showWaitingRoll(session);
}

function redo(session: Session): void {
  const { match, screen } = session;
  if (!match.canRedo) throw new Failure('There is no move to play again.');
  do showAction(screen, match.redo());
  while (isBotToPlay(session) && match.canRedo);
}

export function showWaitingRoll({ match: { state }, screen }: Session): void {
  if (state.turn.roll) screen.line(`  The roll is ${state.turn.roll.join(' ')}.`);
}

function save({ saveFile, screen }: Session, operand: string): void {
  saveFile.save(operand.replace(/^(["'])(.+)\1$/, '$2') || undefined);
  screen.line(`  Saved in ${saveFile.name}, where every move from now on is saved too.`);
}

function showHelp(session: Session): void {
  const rows = PROMPT_COMMANDS.filter(({ applies }) => applies?.(session) ?? true).map(
    ({ words: [name, short], operand = '', about }) => [
      `${name} ${operand}`,
      short?.length === 1 ? short : '',
      about,
    ],
  );
  session.screen.table([['Enter', '', 'do what stands in [brackets]'], ...rows]);
}

const rulesOf = ({ match }: Session) => match.state.rules;
const withRealDice = ({ realDice }: Session): boolean => realDice;

/** A command that would be cheating where the dice are not real. */
const scorekeeping = (command: PromptCommand): PromptCommand => ({
  applies: withRealDice,
  ...command,
  run(session, operand) {
    if (!session.realDice) throw new Failure('To enter a turn of your own, play with --real-dice.');
    return command.run(session, operand);
  },
});

export const PROMPT_COMMANDS: readonly PromptCommand[] = [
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
    applies: (session) => rulesOf(session).game === 'tenThousand',
    run: keep,
  },
  {
    words: ['bank', 'b', 'hold'],
    about: 'bank the points in hand, after the best keep if one is due',
    applies: (session) => rulesOf(session).game !== 'hog',
    run: bank,
  },
  {
    words: ['pick up', 'p', 'pickup', 'pick'],
    about: 'take over the last player’s points and the dice they left',
    applies: ({ match: { state } }) => state.rules.game === 'tenThousand' && state.rules.pickUp,
    run: (session) => act(session, { type: 'pickUp' }),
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
    run: (session) => act(session, { type: 'enterBust' }),
  }),
  scorekeeping({
    words: ['wipe'],
    about: 'enter a bust that wipes out the banked points',
    applies: (session) => session.realDice && canWipe(rulesOf(session)),
    run: (session) => act(session, { type: 'enterBust', wipe: true }),
  }),
  { words: ['skip'], about: 'give up the turn', run: (session) => act(session, { type: 'skip' }) },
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
    run: (session) =>
      session.screen.write(`\n${renderSheet(rulesOf(session), { format: 'text' })}\n`),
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
export function runLine(session: Session, line: string): void | 'quit' {
  const [, word = '', operand = ''] = /^(pick up\b|\?|\p{L}*)\s*(.*)$/isu.exec(line.trim())!;
  // Dice alone, or nothing at all, answer the question that was asked.
  if (word === '') return (session.match.state.phase === 'keep' ? keep : roll)(session, operand);
  const command = PROMPT_COMMANDS.find(({ words }) => words.includes(word.toLowerCase()));
  if (!command) {
    const names = PROMPT_COMMANDS.map(({ words }) => words[0]!);
    const advice = didYouMean(word, names, 'Type "help" to see what you can do.');
    throw new Failure(`There is no move ${show(word)}. ${advice}`);
  }
  if (operand !== '' && command.operand === undefined) {
    throw new Failure(`Type "${command.words[0]}" alone, without ${show(operand)}.`);
  }
  return command.run(session, operand);
}
