// Whether loading and replaying are linear, undo is flat, an amendment costs about one replay, and a
// match at the limit fits in memory.
// Times are CPU time, the best of several runs. It exits with 1 if a ratio is past its bound.
import { createMatch, legalMoves, loadMatch, loadState, replay, scoreSheet } from 'bank-or-bust';

const SIZES = [10_000, 100_000];
const LIMIT = 1_000_000;
const UNDOS = 5000;
/** Linear work has a ratio of 1 per action, and quadratic work one of 10. */
const MAX_RATIO = 2.5;
const TURNS = 10_000;
const AMENDMENTS = 100;
const MAX_AMEND_RATIO = 2;

function playMatch(actions, turns = Infinity) {
  const rules = { extends: 'farkle', target: 100_000_000 };
  const match = createMatch(rules, { players: 4, seed: 'records' });
  while (match.state.revision < actions && match.state.round <= turns / 4) {
    const moves = legalMoves(match.state);
    match.play(moves.find((move) => move.type === 'bank') ?? moves[0]);
  }
  return match;
}

/** The least milliseconds that `run` takes on what `prepare` gives it. */
function bestTime(run, prepare = () => {}, times = 5) {
  let best = Infinity;
  for (let count = 0; count < times; count++) {
    const input = prepare();
    globalThis.gc();
    const start = process.cpuUsage();
    run(input);
    const { user, system } = process.cpuUsage(start);
    best = Math.min(best, (user + system) / 1000);
  }
  return best;
}

function heapMegabytes() {
  globalThis.gc();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

function undoMany(match) {
  for (let count = 0; count < UNDOS; count++) match.undo();
}

function timesFor(size) {
  const save = playMatch(size).save();
  const record = JSON.parse(JSON.stringify(loadMatch(save).record));
  return {
    play: bestTime(() => playMatch(size)),
    save: bestTime(loadMatch(save).save),
    loadMatch: bestTime(() => loadMatch(save)),
    replay: bestTime(() => replay(record)),
    scoreSheet: bestTime(() => scoreSheet(record)),
    undo: bestTime(undoMany, () => loadMatch(save)),
  };
}

const round = (value) => Number(value.toPrecision(3));

// The larger size goes first, so that the smaller is not timed on cold code.
const [large, small] = SIZES.toReversed().map(timesFor);
const rows = Object.keys(small).map((task) => {
  const ratio = large[task] / small[task] / (task === 'undo' ? 1 : SIZES[1] / SIZES[0]);
  if (ratio > MAX_RATIO) process.exitCode = 1;
  return {
    task: task === 'undo' ? `${UNDOS} undos after a load` : task,
    [`ms at ${SIZES[0]}`]: round(small[task]),
    [`ms at ${SIZES[1]}`]: round(large[task]),
    'ratio per action': round(ratio),
  };
});
console.table(rows);

const ENTRY = { type: 'enterTurn', points: 500 };

function enteredMatch() {
  const match = createMatch({ extends: 'farkle', target: 100_000_000 }, { players: 4 });
  for (let turn = 0; turn < TURNS; turn++) match.dispatch(ENTRY);
  return match;
}

for (const [kind, match] of [
  ['entered', enteredMatch()],
  ['rolled', playMatch(Infinity, TURNS)],
]) {
  const { record } = match;
  const { length } = match.save();
  const amendFirst = (points) => match.amend(0, { ...ENTRY, points });
  let [replaying, amending] = [Infinity, Infinity];
  // They take turns, so that both meet the same load.
  for (let count = 0; count < AMENDMENTS; count++) {
    replaying = Math.min(
      replaying,
      bestTime(() => replay(record), undefined, 1),
    );
    amending = Math.min(
      amending,
      bestTime(() => amendFirst(500 + 50 * count), undefined, 1),
    );
  }
  if (amending > MAX_AMEND_RATIO * replaying) process.exitCode = 1;
  console.log(
    `Amending the first of ${TURNS} ${kind} turns: ${round(amending)} ms, ${round(amending / replaying)} × a replay.`,
    `${AMENDMENTS} amendments make the save ${round(match.save().length / length)} × as large.`,
  );
}

const stateText = JSON.stringify(playMatch(1000).state);
const loadStates = () => Array.from({ length: 1000 }, () => loadState(stateText));
console.log(`loadState: ${round(bestTime(loadStates))} µs`);

const before = heapMegabytes();
const longest = playMatch(LIMIT);
const heap = heapMegabytes() - before;
const save = longest.save();
console.log(
  `At ${LIMIT} actions: ${round(heap)} MB of heap, a save of ${round(save.length / 2 ** 20)} MB,`,
  `loaded in ${round(bestTime(() => loadMatch(save), undefined, 1))} ms`,
);
