import type { Match } from '../../match/types.js';
import type { Solution, Strategy } from '../../strategy/index.js';
import type { Printer } from '../printer.js';
import type { SaveFile } from './save-file.js';

/** A game in the terminal, and all that goes with it. */
export interface Session {
  readonly match: Match;
  /** By seat; `undefined` for a person. */
  readonly bots: readonly (Strategy | undefined)[];
  /** In Hog, by seat, how many dice were thrown last. */
  readonly lastThrows: ReadonlyMap<number, number>;
  readonly solution: Solution | undefined;
  /** Whether people roll dice of their own and type them in. */
  readonly realDice: boolean;
  readonly saveFile: SaveFile;
  readonly screen: Printer;
}

export const isBotToPlay = ({ match: { state }, bots }: Session): boolean =>
  state.phase !== 'over' && bots[state.current] !== undefined;
