/**
 * Odds, solvers, bots and simulation.
 *
 * @module bank-or-bust/strategy
 */
export { holdAt, keepPace, randomPlay, rollToWin, throwDice } from './bots/simple.js';
export { bestPlay } from './bots/best-play.js';
export { compareStrategies } from './compare/compare-strategies.js';
export type { Comparison } from './compare/compare-strategies.js';
export { simulate } from './simulate.js';
export type { SimulateOptions, Simulation } from './simulate.js';
export type { Strategy } from './strategy.js';

export { advise, winChances } from './advice/advise.js';
export type { AdviceOptions } from './advice/advise.js';
export { review } from './advice/review.js';
export type { Decision, Review, SeatReview } from './advice/review.js';

export { rollOdds } from './roll-odds.js';
export type { RollOdds } from './roll-odds.js';
export { bankAt, solveTurn } from './solve-turn.js';
export type { BankingPoint, BestTurn } from './solve-turn.js';
export type { Solution } from './exact/solution.js';
export type { Advice } from './turn/rank-moves.js';
export { loadSolution, solve } from './exact/solve.js';
export type { SolveOptions } from './exact/solve.js';
