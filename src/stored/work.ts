// A bound on what it costs to open a record or a save, whose length alone does not tell.
import { GameError } from '../base/game-error.js';
import type { GameState } from '../state/state.js';
import { MAX_WORK } from './limits.js';

/** The work done so far on one record. */
export interface Meter {
  work: number;
}

/** Counts the action that led to this state. */
export function charge(meter: Meter, { players }: GameState): void {
  meter.work += 20 + players.length;
  if (meter.work <= MAX_WORK) return;
  const message = 'This game is too long to replay, with its seats, house rules and amendments.';
  throw new GameError('too_large', message, { max: MAX_WORK });
}
