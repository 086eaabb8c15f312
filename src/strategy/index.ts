/**
 * Odds, solvers, bots and simulation.
 *
 * @module bank-or-bust/strategy
 */
export { holdAt, keepPace, randomPlay, rollToWin, throwDice } from './bots.js';
export { simulate } from './simulate.js';
export type { SimulateOptions, Simulation } from './simulate.js';
export type { Strategy } from './strategy.js';
