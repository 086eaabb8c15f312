// All that was done in a match, and the way back and forth through it. A step, which one undo takes
// back, is an action, a batch of actions or an amendment.
import { errorOf } from '../base/game-error.js';
import { deepFreeze, type UnknownRecord } from '../base/values.js';
import type { Face } from '../dice/faces.js';
import type { Action } from '../state/actions.js';
import type { Roller } from '../dice/roller.js';
import { legalAction } from '../game/reduce.js';
import { refusal } from '../locales/refusal.js';
import type { GameState } from '../state/state.js';
import { amend, readAmendment } from '../stored/amendment.js';
import { MAX_ACTIONS, MAX_BRACKETS, MAX_RECORD_LENGTH } from '../stored/limits.js';
import { recordOf, type GameRecord, type Opening } from '../stored/record.js';
import { bracketsIn, damaged, tooLarge } from '../stored/stored.js';
import { createTimeline } from '../stored/timeline.js';
import { isTableChange } from '../state/table-change.js';
import { charge, createMeter } from '../stored/work.js';
import type { MatchDice } from './dice.js';
import { createEntries, type Entry } from './entries.js';

/** An entry in its place in the history. */
interface Line {
  readonly entry: Entry;
  /** Whether it is a roll of the match's own dice. */
  readonly isDrawn: boolean;
  /** Whether it is one step with the action before it. */
  readonly isBatched: boolean;
  /** What the meter read before it. */
  readonly work: number;
  /** Takes back an amendment that stands. */
  takeBack: (() => void) | undefined;
}

export interface History {
  readonly now: () => GameState;
  /** The actions and amendments that stand. */
  readonly count: () => number;
  readonly nextDice: () => Roller;
  readonly canRedo: () => boolean;
  /** Checks and applies an action. Outside `atomically`, a throw spoils the history. */
  readonly add: (action: unknown, isDrawn: boolean, isBatched: boolean) => void;
  readonly amend: (amendment: UnknownRecord) => void;
  /** Keeps all that `change` does, in the place of what was undone; or if it throws, none of it. */
  readonly atomically: (change: () => void) => void;
  readonly undo: () => void;
  readonly undoTurn: () => void;
  readonly redo: () => void;
  readonly record: () => GameRecord;
  readonly save: () => string;
}

const BATCHED_KEY_LENGTH = ',"batched":[]'.length;

const needsFormat2 = ({ entry, isBatched }: Line): boolean =>
  isBatched || entry.deed.type === 'amend';

/** What a line adds to the length of a save, at most. */
function lengthOf(line: Line, index: number): number {
  const mentions = Number(line.isDrawn) + Number(line.isBatched);
  const key = needsFormat2(line) ? BATCHED_KEY_LENGTH : 0;
  return line.entry.length + (mentions && mentions * `${index},`.length) + key;
}

const unguarded = (action: Action<Face>): Action<Face> =>
  action.revision === undefined ? action : { ...action, revision: undefined };

export function createHistory(opening: Opening, dice: MatchDice): History {
  const timeline = createTimeline(opening.start);
  const { now } = timeline;
  const meter = createMeter();
  const entryOf = createEntries();
  const done: Line[] = [];
  /** The next to redo is the last. */
  const undone: Line[] = [];
  let saveLength = save().length;
  let saveBrackets = bracketsIn(save());

  function save(): string {
    const lines = done.concat([...undone].reverse());
    const deeds = lines.map(({ entry }) => entry.deed);
    const indexesOf = (flag: 'isDrawn' | 'isBatched'): number[] =>
      [...lines.keys()].filter((index) => lines[index]![flag]);
    return JSON.stringify({
      ...recordOf(opening, []),
      actions: deeds.slice(0, done.length),
      undone: deeds.slice(done.length),
      drawn: indexesOf('isDrawn'),
      roller: dice.start,
      ...(lines.some(needsFormat2) && { version: 2, batched: indexesOf('isBatched') }),
    });
  }

  function perform(line: Line): void {
    const { deed, brackets } = line.entry;
    if (line.isDrawn && !(deed.type === 'roll' && dice.draw(deed.dice))) {
      throw damaged('save', 'this is not the roll that its roller gives.');
    }
    if (deed.type === 'amend') line.takeBack = amend(timeline, meter, deed);
    else timeline.add(deed);
    saveLength += lengthOf(line, done.length);
    saveBrackets += brackets;
    done.push(line);
    if (deed.type !== 'amend') charge(meter, now());
  }

  function retract(): Line {
    const line = done.pop()!;
    if (line.takeBack) line.takeBack();
    else timeline.cut(timeline.actions.length - 1);
    line.takeBack = undefined;
    if (line.isDrawn) dice.rewind();
    saveLength -= lengthOf(line, done.length);
    saveBrackets -= line.entry.brackets;
    meter.work = line.work;
    return line;
  }

  function append(entry: Entry, isDrawn: boolean, isBatched: boolean): void {
    perform({ entry, isDrawn, isBatched, work: meter.work, takeBack: undefined });
    // The limits of loading hold here too, so that whatever is saved can be loaded.
    if (done.length > MAX_ACTIONS) throw tooLarge('record', MAX_ACTIONS, 'actions');
    if (saveLength > MAX_RECORD_LENGTH) {
      throw tooLarge('save', MAX_RECORD_LENGTH, 'characters (64 MB)');
    }
    // One more is the list of batched actions.
    if (saveBrackets >= MAX_BRACKETS) throw tooLarge('save', MAX_BRACKETS, 'lists and objects');
  }

  function add(input: unknown, isDrawn: boolean, isBatched: boolean): void {
    if (isBatched && timeline.passes.at(-1)) {
      throw errorOf(refusal('invalid_action', { reason: 'afterTurn' }));
    }
    append(entryOf(unguarded(legalAction(now(), input))), isDrawn, isBatched);
  }

  function atomically(change: () => void): void {
    const { length } = done;
    const { work } = meter;
    try {
      change();
      undone.length = 0;
    } catch (thrown) {
      while (done.length > length) retract();
      meter.work = work;
      throw thrown;
    }
  }

  function undo(): void {
    do undone.push(retract());
    while (undone.at(-1)!.isBatched);
  }

  function redo(): void {
    do perform(undone.pop()!);
    while (undone.at(-1)?.isBatched);
  }

  /** Whether the latest step is all play: no amendment, and no change to the table. */
  function latestIsPlay(): boolean {
    for (let index = done.length - 1; index >= 0; index--) {
      const { entry, isBatched } = done[index]!;
      if (entry.deed.type === 'amend' || isTableChange(entry.deed)) break;
      if (!isBatched) return true;
    }
    return false;
  }

  function undoTurn(): void {
    const isPlay = latestIsPlay();
    do undo();
    while (isPlay && latestIsPlay() && !timeline.passes.at(-1));
  }

  return {
    now,
    count: () => done.length,
    nextDice: dice.peek,
    canRedo: () => undone.length > 0,
    add,
    amend(input) {
      append(entryOf(readAmendment(timeline, input)), false, false);
    },
    atomically,
    undo,
    undoTurn,
    redo,
    record: () => deepFreeze(recordOf(opening, [...timeline.actions])),
    save,
  };
}
