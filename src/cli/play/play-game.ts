import { isGameError } from '../../base/game-error.js';
import type { Context } from '../command.js';
import { Failure, OK } from '../failure.js';
import { styled } from '../printer.js';
import { obey, showWaitingRoll, usualMove } from './orders.js';
import { openPrompt, type Prompt } from './prompt.js';
import { isBotToPlay, type Table } from './table.js';
import { questionFor, showAction, showKeeps, showPosition } from './view.js';

/** So many refused lines in a row are not a person's: the input is something else, or endless. */
const MAX_REFUSALS = 100;

const LAST_QUESTION = [styled('cyan', '[quit]'), ' or undo > '];

/** Shows why something was refused. The game goes on. */
function warn(error: unknown, { err }: Context): void {
  if (!(error instanceof Failure) && !isGameError(error)) throw error;
  err.line('  ', styled('yellow', error.message.trimEnd()));
}

/** Asks until a person has changed the game. `false` means that they want to stop. */
async function askPerson(table: Table, prompt: Prompt, context: Context): Promise<boolean> {
  const { match, screen, saveFile } = table;
  const { state } = match;
  const isOver = state.phase === 'over';
  try {
    saveFile.update();
  } catch (error) {
    warn(error, context);
  }
  showKeeps(screen, state);
  let refusals = 0;
  while (match.state.revision === state.revision) {
    const line = await prompt.ask(isOver ? LAST_QUESTION : questionFor(state, usualMove(table)));
    if (line === null || (isOver && line.trim() === '')) return false;
    try {
      if (obey(table, line) === 'quit') return false;
      refusals = 0;
    } catch (error) {
      warn(error, context);
      if (++refusals === MAX_REFUSALS)
        throw new Failure(`${refusals} lines in a row were refused.`);
    }
    if (await mustStop(table, prompt)) return false;
  }
  return true;
}

/** Lines that are already read would otherwise keep signals and a closed pipe from being heard. */
async function mustStop({ screen }: Table, prompt: Prompt): Promise<boolean> {
  await screen.flush();
  return screen.error !== undefined || prompt.interrupted() !== undefined;
}

async function playTurns(table: Table, prompt: Prompt, context: Context): Promise<void> {
  const { match, bots, screen, realDice } = table;
  // A slip in typing real dice can end a game, so there its end can still be taken back.
  while (match.state.phase !== 'over' || realDice) {
    if (isBotToPlay(table)) {
      await prompt.pause();
      if (await mustStop(table, prompt)) return;
      showAction(screen, match.play(bots[match.state.current]!(match.state)));
    } else if (!(await askPerson(table, prompt, context))) {
      return;
    }
  }
}

/** Plays until the game or the input ends, and gives the exit status. */
export async function playGame(table: Table, context: Context): Promise<number> {
  const { match, screen, saveFile } = table;
  showPosition(screen, match.state);
  showWaitingRoll(table);
  const prompt = openPrompt(context.host, screen);
  try {
    await playTurns(table, prompt, context);
  } finally {
    try {
      saveFile.update();
    } finally {
      prompt.close();
    }
  }
  if (match.state.phase !== 'over') {
    const { name } = saveFile;
    screen.line('Stopped.', name === undefined ? '' : ` Saved in ${name}: go on with --resume.`);
  }
  return prompt.interrupted() ?? OK;
}
