import type { ScoreLine } from '../chart/types.js';
import type { Face } from '../dice/faces.js';
import type { GameOptions } from '../game/create-game.js';
import type { GameRecord } from '../stored/record.js';

/** One row of the chart: some dice and what they bring. */
export interface ChartRow {
  /**
   * The `line` that {@link bank-or-bust!scoreRoll} reports for such dice, or `'bust'`, `'wipe'` or
   * `'win'` for a roll that ends the turn. A line whose points go by face has a row for each face.
   */
  readonly line: ScoreLine['line'] | 'bust' | 'wipe' | 'win';
  /** What the row is called. A custom line's name stands as it was given, so show it as text. */
  readonly label: string;
  /** One way to roll it, ascending. */
  readonly dice: readonly Face[];
  /** What the line pays for those dice. A roll that ends the turn pays 0, or Hog's `bustScore`. */
  readonly points: number;
  /** What to print beside the row, true of every way to roll it: `'1,500'`, `'2 × triple'`, `'Bust'`. */
  readonly worth: string;
}

/** The rules in play, in plain English and with this table's numbers. */
export interface RulesDescription {
  /** The rules' `name` as it was given, so show it as text; the game's own if that is blank. */
  readonly title: string;
  /** How to play, to be numbered from 1. With the chart they are complete, house rules included. */
  readonly steps: readonly string[];
  /** What dice are worth. Lines that are off, or that can never be kept, are left out. */
  readonly chart: readonly ChartRow[];
  /**
   * For those who know plain Pig, Hog or 10,000: a short phrase for each way in which this table
   * differs, apart from its target, its number of dice and the lines of 10,000's chart.
   */
  readonly houseRules: readonly string[];
}

/** Plain text for a terminal, GitHub's Markdown, or a whole HTML page to print. */
export type SheetFormat = 'text' | 'markdown' | 'html';

/** What sheet to make. */
export interface SheetOptions {
  /** `'text'` by default. */
  readonly format?: SheetFormat | undefined;
  /**
   * Adds a blank score sheet for these players, given as to {@link bank-or-bust!createGame}. Beside a
   * record they are not needed, and must be the record's own.
   */
  readonly players?: GameOptions['players'] | undefined;
  /** Fills the score sheet from a record or a save, as text or parsed, of a game under these rules. */
  readonly record?: GameRecord | string | undefined;
}
