export const MAX_ACTIONS = 1_000_000;
/** 64 MB, of a record or a save. */
export const MAX_RECORD_LENGTH = 67_108_864;
/** 1 MB. The longest names at the largest table, with every character escaped, take less. */
export const MAX_STATE_LENGTH = 1_048_576;
/** 16 MB. Under house rules, one action can cause 50,000 events. */
export const MAX_HOUSE_STATE_LENGTH = 16_777_216;
/** An action needs three at most, but for its note. Parsing 64 MB of nothing but brackets would take gigabytes. */
export const MAX_BRACKETS = 4_000_000;
/** That of the most actions at the largest table, without house rules or amendments. */
export const MAX_WORK = 120_000_000;
/** Of `replayStates`, whose states then take about 250 MB. */
export const MAX_KEPT_WORK = 10_000_000;
