/** How a turn ends. The table settles what that means for columns, seats and the game. */
export type Outcome = 'bank' | 'bust' | 'wipe' | 'overshoot' | 'skip' | 'win';
