// A whole scorekeeper for a table that rolls real dice. Type a turn's points, or a command.
// From a checkout: npm run build && node examples/scorekeeper.js game.json Ann Bo Cy
// With a file it saves every change there, and goes on from it the next time.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { createMatch, describeEvent, isGameError, loadMatch, scoreSheet } from 'bank-or-bust';

const [file, ...names] = process.argv.slice(2);
const match =
  file && existsSync(file)
    ? loadMatch(readFileSync(file, 'utf8'))
    : createMatch('farkle', { players: names.length > 0 ? names : 2 });

const entryOf = (word) =>
  ({ bust: { type: 'enterBust' }, skip: { type: 'skip' } })[word] ?? {
    type: 'enterTurn',
    points: Number(word),
  };

function printSheet() {
  for (const { turn, player, outcome, points, total } of scoreSheet(match.record, { all: true })) {
    const { name } = match.state.players[player];
    console.log(
      `${turn === null ? '  ' : `${turn + 1}.`} ${name}: ${outcome} ${points}, total ${total}`,
    );
  }
}

const commands = new Map(
  Object.entries({
    sheet: printSheet,
    undo: match.undoTurn,
    amend: (turn, word, force) =>
      match.amend(turn - 1, entryOf(word), { force: force === 'force' }),
    join: (...words) => match.dispatch({ type: 'join', name: words.join(' ') }),
    leave: () => match.dispatch({ type: 'leave', player: match.state.current }),
    end: () => match.dispatch({ type: 'end' }),
  }),
);

match.subscribe((state, { cause, events }) => {
  if (file) {
    // A crash in the middle of writing must not cost the game.
    writeFileSync(`${file}.new`, match.save());
    renameSync(`${file}.new`, file);
  }
  if (cause !== 'play') printSheet();
  const news = cause === 'play' ? events : state.events.slice(-1);
  console.log(news.map((event) => describeEvent(event, state)).join(' '));
});

console.log('Type points, bust, skip, sheet, undo, amend TURN ENTRY, join NAME, leave or end.');
for await (const line of createInterface({ input: process.stdin })) {
  const [word, ...rest] = line.trim().split(/\s+/);
  try {
    if (commands.has(word)) commands.get(word)(...rest);
    else if (word) match.dispatch(entryOf(word));
  } catch (error) {
    if (!isGameError(error)) throw error;
    console.log(error.message);
    if (error.code === 'amend_conflict') console.log(`To go ahead, type: ${line} force`);
  }
}
