import { rmSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { createMatch, createRoller, loadMatch, presets, replay } from 'bank-or-bust';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { call, CONTROLS, endless, HOSTILE, lines, scratch } from './harness.js';

/** Plays these lines, and gives the record, the final state and all that was said. */
async function play(args, moves, folder = { call }) {
  const { status, stdout, stderr } = await folder.call(`play --json ${args}`, {
    input: lines(...moves),
  });
  expect(status, stderr).toBe(0);
  const record = JSON.parse(stdout);
  return { record, actions: record.actions, state: replay(record), said: stderr };
}

const scores = (state) => state.players.map(({ score }) => score);
const REAL = '--players Ann,Bo --real-dice';

test('piped moves read as a whole game, which stops cleanly with the input', async () => {
  const input = lines('1 5 2 3 3 6', '3', '1', 'b');
  expect(await call(`play ${REAL}`, { input })).toEqual({
    status: 0,
    stderr: '  Keep at least one die, and only dice that score.\n',
    stdout: lines(
      'This is 10,000. The target is 10,000.',
      'Enter does what stands in [brackets]. Also try help, rules, hint, undo and quit.',
      '',
      'Round 1: Ann’s turn (Ann: 0, Bo: 0)',
      'Ann: type your 6 dice > 1 5 2 3 3 6',
      '  Ann rolls 1 5 2 3 3 6.',
      '    1 5  150  4 dice left',
      '    1    100  5 dice left',
      '    5     50  5 dice left',
      'Ann: [keep 1 5] or type the dice to keep > 3',
      'Ann: [keep 1 5] or type the dice to keep > 1',
      '  Ann keeps 1 for 100.',
      'Ann, 100 in hand: type your 5 dice or bank > b',
      '  Ann banks 100. Ann now has 100.',
      '',
      'Round 1: Bo’s turn (Ann: 100, Bo: 0)',
      'Bo: type your 6 dice > ',
      'Stopped.',
    ),
  });
});

test.each(['\r\n', '\r', '\n'])('lines may end in %j, and the last need not', async (end) => {
  const input = ['\uFEFF4', ' ROLL 5 ', 'Hold'].join(end);
  const { stdout } = await call(`play ${REAL} --rules pig`, { input });
  expect(stdout).toContain('Ann banks 9.');
});

describe('seats', () => {
  test.each([
    ['', ['Player 1', 'Bot']],
    ['--players Ann', ['Ann']],
    ['--players 2 --bots 1', ['Player 1', 'Player 2', 'Bot']],
    ['--bots random,hold-at:300', ['Player 1', 'Bot 1', 'Bot 2']],
  ])('"%s" seats %j', async (args, names) => {
    expect((await play(args, [])).state.players.map(({ name }) => name)).toEqual(names);
  });

  test('partners share a column', async () => {
    const { said } = await play('--players A,B,C,D --teams 2 --real-dice', ['enter 350']);
    expect(said).toContain('(A & C: 350, B & D: 0)');
  });

  test.each(Object.keys(presets))('a person and a bot finish a game of %s', async (name) => {
    const moves = Array(400).fill(['', 'hint', 'bank']).flat();
    const { state, said } = await play(`--rules ${name} --seed 1`, moves);
    expect(state.phase).toBe('over');
    expect(said).toMatch(/wins?\.\n {2}1\. .*\n {2}\d\. .*\n$/);
  });
});

describe('dice', () => {
  test('a seed gives the library’s dice', async () => {
    const { actions } = await play('--seed friday', ['']);
    expect(actions[0].dice).toEqual(createRoller('friday').roll(6));
  });

  test('a seed repeats a game, with the chance choices of its bots', async () => {
    const game = (seed) => play(`--rules hog --players 0 --bots random,throw-dice:4 ${seed}`, []);
    expect(await game('--seed 1')).toEqual(await game('--seed 1'));
    expect((await game('')).actions).not.toEqual((await game('')).actions);
  });

  test('nobody chooses their dice or points unless the dice are real', async () => {
    const { actions, said } = await play('', ['111111', 'roll 1 1 1 1 1 1', 'enter 9000', 'bust']);
    expect(actions).toEqual([]);
    expect(said.match(/--real-dice/g)).toHaveLength(4);
  });

  test('in Hog a number says how many, and Enter repeats one’s own', async () => {
    const { actions } = await play('--rules hog --players 2', ['3', 'roll 7 dice', '101', '', '']);
    expect(actions.map(({ dice }) => dice.length)).toEqual([3, 7, 3, 7]);
  });

  test('whole turns can be entered', async () => {
    const moves = ['enter 30', 'enter 12', 'bust', 'enter 0', 'skip', 'wipe'];
    const { state } = await play(`${REAL} --rules twoDicePig`, moves);
    expect([scores(state), state.round]).toEqual([[30, 0], 4]);
  });
});

describe('keeping and banking', () => {
  test('bank after a roll takes the best keep first', async () => {
    expect(scores((await play(REAL, ['111523', 'bank'])).state)).toEqual([1050, 0]);
  });

  test('but keeps nothing if the bank would be refused', async () => {
    const { state, said } = await play(`${REAL} --rules farkle`, ['152336', 'bank']);
    expect(state.phase).toBe('keep');
    expect(said).toContain('Your first bank must be at least 500; you have 150.');
  });

  test('the question says what a bank needs', async () => {
    const { said } = await play(`${REAL} --rules farkle`, ['152336', '']);
    expect(said).toContain('Ann, 150 in hand: type your 4 dice (500 to bank) > ');
  });

  test('Enter does not pass an exact target', async () => {
    const folder = scratch({
      'a.json': { extends: 'tenThousand', target: 100, overshoot: 'void' },
    });
    const { actions, said } = await play(`${REAL} --rules a.json`, ['152336', ''], folder);
    expect(said).toContain('1 5  150  past the target');
    expect(actions[1].dice).toEqual([1]);
  });

  test('dice on offer can be picked up', async () => {
    const folder = scratch({ 'a.json': { extends: 'tenThousand', pickUp: true } });
    const { state, said } = await play(
      `${REAL} --rules a.json`,
      ['111234', 'b', 'pick up'],
      folder,
    );
    expect(said).toContain('or pick up 3 dice and 1,000 points');
    expect(state.turn).toMatchObject({ points: 1000, diceLeft: 3 });
  });

  test.each([
    ['hlep', 'Did you mean "help"?'],
    ['bank 500', 'Type "bank" alone'],
    ['', 'Roll your dice, and type the faces'],
    ['1 2 3', 'This roll takes 6 dice, not 3.'],
    ['keep', 'Roll the dice before you keep any.'],
    ['enter lots', 'Type the turn’s points'],
    ['undo', 'There is no move to take back.'],
    ['redo', 'There is no move to play again.'],
    ['save', 'Name a file'],
  ])('"%s" is refused, and the game goes on', async (move, message) => {
    const { actions, said } = await play(REAL, [move, 'bust']);
    expect(said).toContain(message);
    expect(actions).toEqual([{ type: 'enterBust' }]);
  });
});

describe('hints', () => {
  test('name a move and its risk', async () => {
    const { said } = await play(REAL, ['111552', 'hint', '', 'hint']);
    expect(said).toContain('Hint: keep 1 1 1 5 5. Then bank.');
    expect(said).toContain('Hint: bank. With 1 die, 66.7% of rolls bust.');
  });

  test('estimate the chances to win at any table, and name no risk that a house rule changes', async () => {
    const houseRules = [{ name: 'Sixes', on: 'roll', when: { sum: 6 }, do: 'bust' }];
    const folder = scratch({ 'a.json': { extends: 'pig', houseRules } });
    const { said } = await play('--rules a.json --players 4', ['hint'], folder);
    expect(said).toMatch(
      /Hint: roll 1 die\.\n +roll 1 die +wins about 2\d\.\d%\n +bank +wins about/,
    );
  });

  test('count the open set in the risk, until hot dice close it', async () => {
    const folder = scratch({ 'a.json': { extends: 'tenThousand', addToSets: true } });
    const moves = ['444112', '', 'hint', '4', '', 'hint'];
    const { said } = await play(`${REAL} --rules a.json`, moves, folder);
    expect(said).toMatch(/With 1 die, 50\.0% of rolls bust[^]*With 6 dice, 2\.3%/);
  });

  test('give the chances to win where the game is solved', async () => {
    const { said } = await play('--rules pig --bots perfect', ['hint']);
    expect(said).toMatch(/Hint: roll 1 die\..*\n +roll 1 die +wins 53\.1%\n +bank +wins 46\.9%\n/);
  });
});

test('a perfect bot plays on from scores that its solution does not cover', async () => {
  const folder = scratch({ 'short.json': { extends: 'tenThousand', target: 500 } });
  const args = '--rules short.json --real-dice --bots perfect --seed 1';
  const { actions } = await play(args, ['enter 125'], folder);
  expect(actions.slice(0, 2)).toMatchObject([{ type: 'enterTurn', points: 125 }, { type: 'roll' }]);
});

describe('undo', () => {
  const GAME = '--rules pig --seed 2 --bots random';

  test('takes back a person’s move with the bots’ since, and buys no other dice', async () => {
    const straight = await play(GAME, ['', 'b', '', '']);
    expect(straight.actions.length).toBeGreaterThan(4);
    expect((await play(GAME, ['', 'b', 'undo'])).actions).toHaveLength(1);
    expect((await play(GAME, ['', 'b', 'u', 'b', '', 'u', '', ''])).record).toEqual(
      straight.record,
    );
    expect((await play(GAME, ['', 'b', 'u', 'redo', '', ''])).record).toEqual(straight.record);
  });

  test('shows the roll that waits again', async () => {
    const { said, actions } = await play('--seed 1', ['', '', 'undo']);
    expect(said).toContain(`The roll is ${actions[0].dice.join(' ')}.`);
  });

  test('goes by turns with real dice, and so does redo', async () => {
    const moves = ['111234', 'b', '152336', '1', 'b', '555234'];
    const after = async (...more) => (await play(REAL, [...moves, ...more])).actions.length;
    expect([await after('u'), await after('u', 'u'), await after('u', 'u', 'u')]).toEqual([
      6, 3, 0,
    ]);
    expect(await after('u', 'u', 'u', 'redo', 'redo')).toBe(6);
  });

  test('mends a slip that ended a game with real dice', async () => {
    const { state, said } = await play(`${REAL} --rules pig`, ['enter 120', 'undo', 'enter 12']);
    expect(said).toContain('Ann wins.');
    expect([state.phase, scores(state)]).toEqual(['roll', [12, 0]]);
  });

  test('leaves the opening moves of a bot alone', async () => {
    const players = [{ name: 'Bot', id: 'bank-or-bust:0:bot:throw-dice:2' }, 'Ann'];
    const folder = scratch({ 'g.json': createMatch('hog', { players, seed: 1 }).save() });
    const { actions, said } = await play('--resume g.json', ['undo'], folder);
    expect(said).toContain('There is no move to take back.');
    expect(actions.map(({ dice }) => dice.length)).toEqual([2]);
  });
});

describe('amend', () => {
  const TYPO = ['enter 5000', 'enter 600', 'enter 300', 'bust'];

  test('lists the turns, mends one, and can be undone and redone', async () => {
    const { said, state } = await play(REAL, [...TYPO, 'amend', 'amend 1 500']);
    expect(said).toContain(
      lines(
        '  Turn  Round  Player  Points  Total',
        '     1      1  Ann      5,000  5,000',
        '     2      1  Bo         600    600',
        '     3      2  Ann        300  5,300',
        '     4      2  Bo           0    600  bust',
      ),
    );
    expect(scores(state)).toEqual([800, 600]);
    const after = async (...more) => scores((await play(REAL, [...TYPO, ...more])).state);
    expect(await after('amend 2 BUST', 'undo')).toEqual([5300, 600]);
    expect(await after('amend 2 0', 'undo', 'redo')).toEqual([5300, 0]);
  });

  test('reopens a game that a typo ended, and is saved', async () => {
    const folder = scratch();
    await play(`${REAL} --rules pig --save g`, ['enter 120', 'amend 1 12', 'enter 7'], folder);
    expect(scores(loadMatch(folder.read('g')).state)).toEqual([12, 7]);
  });

  test('names the later turns that would fall, and can be forced', async () => {
    const farkle = (...more) => play(`${REAL} --rules farkle`, [...TYPO, ...more]);
    const { said, state } = await farkle('amend 1 bust');
    expect(said).toContain('Then turn 3 would no longer stand.');
    expect(said).toContain('"amend 1 bust force"');
    expect(scores(state)).toEqual([5300, 600]);
    expect(scores((await farkle('amend 1 bust force')).state)).toEqual([0, 600]);
  });

  test.each([
    ['amend 9 500', 'There is no finished turn 9.'],
    ['amend 0 500', 'There is no finished turn 0.'],
    ['amend 1', 'Type the turn’s number'],
    ['amend 1 lots', 'Type the turn’s number'],
    ['amend 1 100', 'at least 500'],
    ['turns all', 'Type how many'],
  ])('"%s" changes nothing', async (line, message) => {
    const { said, state } = await play(`${REAL} --rules farkle`, [...TYPO, line]);
    expect([said, scores(state)]).toEqual([expect.stringContaining(message), [5300, 600]]);
  });

  test('is only for real dice', async () => {
    const { said, state } = await play('--players 2', ['skip', 'amend 1 9000']);
    expect([said, scores(state)]).toEqual([expect.stringContaining('--real-dice'), [0, 0]]);
  });
});

test.each([
  ['rename Ann to Anna Lee', ['Anna Lee', 'Ann Marie', 'Bo', 'bo']],
  ['rename ann marie Mary', ['Ann', 'Mary', 'Bo', 'bo']],
  ['rename 4 Tom', ['Ann', 'Ann Marie', 'Bo', 'Tom']],
  ['rename Bo Tom', ['Ann', 'Ann Marie', 'Bo', 'bo']],
  ['rename Cy Tom', ['Ann', 'Ann Marie', 'Bo', 'bo']],
])('%s gives %j', async (line, names) => {
  const args = ['play', '--json', '--players', 'Ann,Ann Marie,Bo,bo'];
  const { stdout } = await call(args, { input: line });
  expect(replay(stdout).players.map(({ name }) => name)).toEqual(names);
});

test('end lets the leaders win, and can be taken back', async () => {
  const { state, said } = await play(REAL, ['enter 500', 'end']);
  expect([state.endReason, state.winners]).toEqual(['called', [0]]);
  expect(said).toContain('1.  Ann  500');
  expect((await play('--players 2', ['skip', 'end', 'undo'])).state.phase).toBe('roll');
});

test('a play-off is told from a last turn', async () => {
  const folder = scratch({ 'a.json': { extends: 'pig', ending: 'lastTurn', ties: 'playOff' } });
  const { said } = await play(`${REAL} --rules a.json`, ['enter 100', 'enter 100'], folder);
  expect(said).toMatch(/Bo’s last turn[^]*Ann’s play-off turn/);
});

describe('under house rules', () => {
  const under = (base, rule, args, moves) => {
    const folder = scratch({
      'a.json': { extends: base, houseRules: [{ name: 'Ours', ...rule }] },
    });
    return play(`${args} --rules a.json`, moves, folder);
  };

  test('Enter passes over a keep that would lose the turn', async () => {
    const rule = { on: 'scored', when: { points: 150 }, do: 'bust' };
    const { said, actions } = await under('tenThousand', rule, REAL, ['152336', '']);
    expect(said).toContain('House rules: Ours.');
    expect(said).toContain('1 5  150  busts by a house rule');
    expect(actions[1].dice).toEqual([1]);
  });

  test('bank stops at a keep that banks, and plays nothing for the next player', async () => {
    const rule = { on: 'scored', do: 'bank' };
    const { said, state } = await under('tenThousand', rule, REAL, ['152336', 'bank']);
    expect([scores(state), state.revision]).toEqual([[150, 0], 2]);
    expect(said).not.toContain('before you bank');
  });

  test('dice that may not be picked up are not offered', async () => {
    const base = { extends: 'tenThousand', pickUp: true };
    const rule = { on: 'pickUp', when: { opened: false }, do: 'refuse' };
    expect((await under(base, rule, REAL, ['111234', 'b'])).said).not.toContain('or pick up');
  });

  test('in Hog, Enter repeats one’s own throw though others had to roll again', async () => {
    const rule = { on: 'roll', when: { diceRolled: 7, rollNumber: 1 }, do: 'reroll' };
    const { actions } = await under('hog', rule, '--players 2', ['3', '7', '', '']);
    expect(actions.map(({ dice }) => dice.length)).toEqual([3, 7, 7, 3]);
  });

  test('a rule’s name cannot drive the terminal', async () => {
    const houseRules = [
      { name: `A${HOSTILE}`, on: 'scored', do: { addToTurn: 1 } },
      { name: `B${HOSTILE}`, on: 'bank', when: { turnPoints: 6 }, do: 'refuse' },
    ];
    const folder = scratch({ 'a.json': { extends: 'pig', target: 12, houseRules } });
    const input = lines('5', 'bank', 'rules', 'hint', `rename Ann ${HOSTILE.replace('\r', '')}`);
    const said = async (args) => {
      const { stdout, stderr } = await folder.call(args, { input });
      return stdout + stderr;
    };
    for (const name of [`play ${REAL}`, 'sheet', 'odds', 'solve', 'simulate --games 5 random']) {
      expect(await said(`${name} --rules a.json`), name).not.toMatch(CONTROLS);
    }
    const game = await said(`play ${REAL} --rules a.json`);
    expect(game).toMatch(/Ann rolls 5\.\n.*A\\u001b\[2J/);
    expect(game).toMatch(/^ {2}.*B\\u001b\[2J/m);
  });
});

describe('saving', () => {
  test('a resumed game goes on as if it had never stopped', async () => {
    const folder = scratch();
    const game = '--rules pig --seed 5 --bots random,keep-pace';
    const moves = ['', 'b', '', '', 'b'];
    await play(`${game} --save g.json`, moves, folder);
    await play('--resume g.json', moves, folder);
    const { record } = await play(game, [...moves, ...moves]);
    expect(loadMatch(folder.read('g.json')).record).toEqual(record);
    expect(folder.list()).toEqual(['g.json']);
  });

  test('a game with real dice resumes as one, with its undo history', async () => {
    const folder = scratch();
    await play(REAL, ['enter 500', 'save "our game"', 'enter 50'], folder);
    const input = lines('undo', 'enter 550');
    await folder.call(['play', '--resume', 'our game'], { input });
    expect(scores(loadMatch(folder.read('our game')).state)).toEqual([500, 550]);
  });

  test('the file is up to date whenever a person is asked', async () => {
    const folder = scratch();
    let saved;
    const onOutput = (text) => {
      if (text.endsWith('Bo: type your 6 dice > ')) saved = folder.read('g.json');
    };
    await folder.call(`play ${REAL} --save g.json`, { input: 'enter 500\n', onOutput });
    expect(scores(loadMatch(saved).state)).toEqual([500, 0]);
  });

  test('--resume with --save leaves the first file alone', async () => {
    const before = createMatch('pig', { players: 2 }).save();
    const folder = scratch({ 'a.json': before });
    await play('--resume a.json --save b.json', ['skip'], folder);
    expect(folder.read('a.json')).toBe(before);
    expect(loadMatch(folder.read('b.json')).state.revision).toBe(1);
  });

  test('no other file is written over', async () => {
    const folder = scratch({ 'g.json': 'last week' });
    const refused = await folder.call('play --save g.json');
    expect([refused.status, refused.stdout]).toEqual([1, '']);
    expect((await play('', ['save g.json', ''], folder)).said).toContain(
      'g.json: it already exists.',
    );
    expect(folder.read('g.json')).toBe('last week');
  });

  test('a save that fails does not end the game, but fails the command', async () => {
    const folder = scratch();
    const onOutput = () => rmSync(folder.cwd, { recursive: true, force: true });
    const input = lines('enter 500', 'enter 50');
    const result = await folder.call(`play ${REAL} --save g.json`, { input, onOutput });
    expect([result.status, result.stdout]).toEqual([1, expect.stringContaining('Bo banks 50.')]);
    expect(result.stderr).toContain('Cannot write g.json: its folder does not exist.');
  });

  test.each([
    ['{"version":1', 'g.json: This is not a valid record'],
    [
      createMatch('pig', { players: [{ name: 'X', id: 'bank-or-bust:0:bot:oracle' }] }).save(),
      'a bot that this release does not know: "oracle"',
    ],
  ])('a bad save is refused, and left alone: %#', async (text, message) => {
    const folder = scratch({ 'g.json': text });
    const result = await folder.call('play --resume g.json');
    expect(result).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
    expect(folder.read('g.json')).toBe(text);
  });
});

describe('at a terminal', () => {
  const keyboard = (keys) => {
    const input = Object.assign(new PassThrough(), { isTTY: true });
    input.write(keys);
    return input;
  };

  test.each([
    ['quit\r', 0],
    ['\u0004', 0],
    ['\u0003', 130],
  ])('lines can be edited, and %j stops with the game saved', async (key, status) => {
    const folder = scratch();
    const input = keyboard('enter 59\u007f00\renter 50\r');
    let hasStopped = false;
    const onOutput = (text) => {
      if (hasStopped || !/Round 2[^]*> /.test(text)) return;
      hasStopped = true;
      setImmediate(() => input.write(key));
    };
    const options = { input, onOutput, terminal: true, env: { NO_COLOR: '1' } };
    const result = await folder.call(`play ${REAL} --save g.json`, options);
    expect([result.status, result.stderr]).toEqual([status, '']);
    expect(result.stdout).toMatch(/\nStopped\. Saved in g\.json: go on with --resume\.\n$/);
    expect(scores(loadMatch(folder.read('g.json')).state)).toEqual([500, 50]);
  });

  test.skipIf(process.platform === 'win32')('a line goes on after Ctrl-Z', async () => {
    const input = keyboard('enter 5\u001a');
    const suspend = () => setImmediate(() => input.write('00\rquit\r'));
    const { stdout } = await call(`play ${REAL}`, { input, suspend, terminal: true });
    expect(stdout).toContain('Ann banks 500.');
  });
});

describe('input without an end', () => {
  test.each([
    ['x', 'Cannot read the moves: a line is longer than 4,096 characters.'],
    ['y\n', '100 lines in a row were refused.'],
  ])('%j over and over is refused', async (text, message) => {
    const { status, stderr } = await call('play', { input: endless(text) });
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  });

  test('is left unread once the game is over', async () => {
    const { status, stdout } = await call('play --rules pigKids', { input: endless('\n') });
    expect([status, stdout]).toEqual([0, expect.stringContaining('Bot wins.')]);
  });
});

test('no line breaks a game', async () => {
  const line = fc.oneof(
    fc.constantFrom('', 'r', 'k', 'b', 'p', 'h', 'u', 'redo', 's', '?', 'skip', 'bust', 'wipe'),
    fc.constantFrom('turns', 'amend', 'amend 1 500', 'amend 2 bust force', 'rename 1 X', 'end'),
    fc.stringMatching(/^(roll |keep |enter )?[0-7]{1,6}$/),
    fc.string({ unit: 'binary', maxLength: 5 }),
  );
  const rules = fc.constantFrom('pigKids', 'twoDicePig', 'hog', 'farkle', 'zilch');
  const dice = fc.constantFrom('', '--real-dice');
  const moves = fc.array(line, { minLength: 20, maxLength: 60 });
  const property = fc.asyncProperty(rules, dice, moves, async (name, real, typed) => {
    const { said } = await play(`--rules ${name} --seed 1 ${real}`, typed);
    expect(said).not.toMatch(/undefined|NaN|Unexpected error/);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
