// The turn model on a grid of turn totals, flattened for planning a turn in microseconds.
import { choicesIn, type Choice, type RollModel, type TurnModel } from '../turn-model.js';

/** A roll whose choices are jumps from the start of a row to a slot farther up. Group `g` has the choices up to `groupEnds[g]`. */
export interface GridRoll extends Omit<RollModel, 'groups'> {
  readonly chances: Float64Array;
  readonly groupEnds: Int32Array;
  readonly jumps: Int32Array;
}

export interface TurnGrid {
  /** The points from one row to the next. Above the model's unit, points are rounded to it. */
  readonly step: number;
  /** The slots in a row: one for each way in which a choice can leave the turn. */
  readonly width: number;
  /** The most rows that one choice goes up. */
  readonly longestJump: number;
  /** By the number of dice. */
  readonly rolls: readonly (GridRoll | undefined)[];
  /** The rolls that may open a turn. */
  readonly openings: readonly GridRoll[];
  /** The rolls that may follow a choice: none in Hog. */
  readonly sequels: readonly GridRoll[];
}

export const slotOf = (diceLeft: number, forced: boolean): number => 2 * diceLeft + Number(forced);

/** A choice that is worth more rows counts as this many. No plan looks farther. */
export const MAX_JUMP = 1000;

/** Unless a target must be hit exactly, fewer points for the same dice are never better. */
const richestByDice = (choices: readonly Choice[]): Choice[] =>
  choices.filter(
    ({ diceLeft }, index) => choices.findIndex((other) => other.diceLeft === diceLeft) === index,
  );

function gridRoll(roll: RollModel, jumpsOf: (choices: readonly Choice[]) => number[]): GridRoll {
  const groups = new Map<string, { chance: number; jumps: number[] }>();
  for (const { chance, choices } of roll.groups) {
    const jumps = jumpsOf(choices);
    const key = jumps.join();
    groups.set(key, { chance: chance + (groups.get(key)?.chance ?? 0), jumps });
  }
  const merged = [...groups.values()];
  let end = 0;
  return {
    count: roll.count,
    bust: roll.bust,
    wipe: roll.wipe,
    win: roll.win,
    chances: Float64Array.from(merged, ({ chance }) => chance),
    groupEnds: Int32Array.from(merged, ({ jumps }) => (end += jumps.length)),
    jumps: Int32Array.from(merged.flatMap(({ jumps }) => jumps)),
  };
}

export function turnGridOf(model: TurnModel, step: number, isExact: boolean): TurnGrid {
  const choices = choicesIn(model.rolls);
  const banksItself = choices.some(({ diceLeft }) => diceLeft === 0);
  const width = banksItself ? 1 : slotOf(model.fullSet + 1, false);
  const rowsOf = ({ points }: Choice): number =>
    Math.min(Math.max(Math.round(points / step), 1), MAX_JUMP);
  const jumpsOf = (offered: readonly Choice[]): number[] =>
    (isExact ? offered : richestByDice(offered)).map(
      (choice) => rowsOf(choice) * width + slotOf(choice.diceLeft, choice.forced),
    );
  const all = model.rolls.map((roll) => gridRoll(roll, jumpsOf));
  const rolls: GridRoll[] = [];
  for (const roll of all) rolls[roll.count] = roll;
  return {
    step,
    width,
    longestJump: choices.reduce((most, choice) => Math.max(most, rowsOf(choice)), 1),
    rolls,
    openings: banksItself ? all : all.slice(-1),
    sequels: banksItself ? [] : all,
  };
}
