export const MAX_SEATS = 100;
export const MAX_HOG_DICE = 100;
export const MAX_NAME_LENGTH = 200;
/** Of a line, a penalty or an option. */
export const MAX_POINTS = 1_000_000;
/** Of a target, an entered turn, a head start or a correction. */
export const MAX_SCORE = 100_000_000;
/** Of `rounds` and of a penalty's `turns`. */
export const MAX_ROUNDS = 10_000;
export const MAX_EXTENDS_DEPTH = 16;
export const MAX_RULES_BYTES = 1_048_576;
export const MAX_RULES_NESTING = 32;
/** In a rules file: more than the largest table has. */
export const MAX_RULES_VALUES = 50_000;
export const MAX_HOUSE_RULES = 64;
/** Of one house rule. */
export const MAX_EFFECTS = 8;
/** In the list that one fact is tested with. */
export const MAX_TEST_VALUES = 20;
/** Listed for one rules input; the rest are counted. */
export const MAX_ERRORS = 100;
/** Of a column or a turn total under house rules, above or below 0. */
export const MAX_TOTAL = 1e12;
/** By one column, for `loseLastBank`. */
export const MAX_BANKS_REMEMBERED = 100;
/** Of a note, as JSON. */
export const MAX_NOTE_LENGTH = 1000;
/** In a table of scores, which is over a thousand pages by then. */
export const MAX_SHEET_ENTRIES = 100_000;
