import { isGameError } from '../../base/game-error.js';
import type { Context } from '../command.js';
import { Failure, OK, REFUSED } from '../failure.js';
import { PROGRAM } from '../help.js';
import { styled } from '../printer.js';
import { usualMove } from './moves.js';
import { runLine } from './prompt-commands.js';
import { openPrompt, type Prompt } from './prompt.js';
import { isBotToPlay, type Session } from './session.js';
import { questionFor, showAction, showKeeps, showPosition } from './view.js';

/** So many refused lines in a row are not a person's: the input is something else, or endless. */
const MAX_REFUSALS = 100;

const lastQuestion = ({ realDice }: Session) => [
  styled('cyan', '[quit]'),
  realDice ? ', undo or amend > ' : ' or undo > ',
];

/** Shows why something was refused. The game goes on. */
function warn(error: unknown, { err }: Context): void {
  if (!(error instanceof Failure) && !isGameError(error)) throw error;
  err.line('  ', styled('yellow', error.message.trimEnd()));
}

/** Asks until a person has changed the game. `false` means that they want to stop. */
async function askPerson(session: Session, prompt: Prompt, context: Context): Promise<boolean> {
  const { match, screen, saveFile } = session;
  const { state } = match;
  const isOver = state.phase === 'over';
  try {
    saveFile.update();
  } catch (error) {
    warn(error, context);
  }
  showKeeps(screen, state);
  let refusals = 0;
  while (match.state === state) {
    const line = await prompt.ask(
      isOver ? lastQuestion(session) : questionFor(state, usualMove(session)),
    );
    if (line === null || (isOver && line.trim() === '')) return false;
    try {
      if (runLine(session, line) === 'quit') return false;
      refusals = 0;
    } catch (error) {
      warn(error, context);
      if (++refusals === MAX_REFUSALS)
        throw new Failure(`${refusals} lines in a row were refused.`);
    }
    if (await mustStop(session, prompt)) return false;
  }
  return true;
}

/** Lines that are already read would otherwise keep signals and a closed pipe from being heard. */
async function mustStop({ screen }: Session, prompt: Prompt): Promise<boolean> {
  await screen.flush();
  return screen.error !== undefined || prompt.interrupted() !== undefined;
}

async function playTurns(session: Session, prompt: Prompt, context: Context): Promise<void> {
  const { match, bots, screen, realDice } = session;
  // A slip in typing real dice can end a game, and so can "end": such an end can be taken back.
  while (match.state.phase !== 'over' || realDice || match.state.endReason === 'called') {
    if (isBotToPlay(session)) {
      await prompt.pause();
      if (await mustStop(session, prompt)) return;
      showAction(screen, match.play(bots[match.state.current]!(match.state)));
    } else if (!(await askPerson(session, prompt, context))) {
      return;
    }
  }
}

/** Plays until the game or the input ends, and gives the exit status. */
export async function playGame(session: Session, context: Context): Promise<number> {
  const { match, screen, saveFile } = session;
  showPosition(screen, match.state);
  const prompt = openPrompt(context.host, screen);
  try {
    await playTurns(session, prompt, context);
  } finally {
    try {
      saveFile.update();
    } finally {
      prompt.close();
    }
  }
  const { name } = saveFile;
  if (match.state.phase !== 'over') {
    screen.line('Stopped.', name === undefined ? '' : ` Saved in ${name}: go on with --resume.`);
  } else if (name !== undefined) {
    screen.line(`Saved in ${name}: "${PROGRAM} review" shows how it was played.`);
  }
  return prompt.interrupted() ?? (saveFile.wasDiverted ? REFUSED : OK);
}
