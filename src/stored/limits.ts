export const MAX_ACTIONS = 1_000_000;
/** 64 MB, of a record or a save. */
export const MAX_RECORD_LENGTH = 67_108_864;
/** 1 MB. The longest names at the largest table, with every character escaped, take less. */
export const MAX_STATE_LENGTH = 1_048_576;
/** An action needs two at most. Parsing 64 MB of nothing but brackets would take gigabytes. */
export const MAX_BRACKETS = 4_000_000;
