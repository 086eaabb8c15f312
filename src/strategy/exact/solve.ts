import { GameError } from '../../base/game-error.js';
import { refusedOption } from '../support.js';
import { assertOptions } from '../../base/options.js';
import { isRecord } from '../../base/values.js';
import { defineRules } from '../../rules/define-rules.js';
import type { RulesInput } from '../../rules/input-types.js';
import type { Rules } from '../../rules/types.js';
import { assertProgress, badOption } from '../bot-checks.js';
import { duelOf } from './two-player.js';
import { fillTable } from './fill-table.js';
import { runAtOnce, runPaced, type Work } from '../time-slices.js';
import { createSolution, type Solution } from './solution.js';
import { readSolution } from './solution-file.js';

/** How to follow and stop {@link solve}. */
export interface SolveOptions {
  /** Called many times a second with the fraction done. It never falls, and ends on 1. */
  readonly onProgress?: ((fraction: number) => void) | undefined;
  /** Stops the work. The promise then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
}

function* solving(rules: Rules): Work<Solution> {
  const option = refusedOption('sweep', rules);
  if (option)
    throw new GameError('unsupported_rules', `Perfect play cannot be worked out with ${option}.`, {
      option,
    });
  const duel = yield* duelOf(rules);
  yield 0;
  return createSolution(duel, yield* fillTable(duel));
}

/**
 * Works out perfect play for two players, with every chance right to 1e-9. It works in short slices,
 * so the event loop stays alive.
 *
 * @example
 * ```js
 * import { createGame } from 'bank-or-bust';
 * import { solve } from 'bank-or-bust/strategy';
 *
 * const solution = await solve('pig');
 * solution.firstPlayerWinChance.toFixed(4); // => '0.5306'
 * solution.advise(createGame('pig', { players: 2 }))[0].move; // => { type: 'roll', count: 1 }
 * ```
 * @throws {@link bank-or-bust!GameError | GameError} as a rejection: `unsupported_rules` for `rounds`, `pickUp`,
 * `scorelessPenalty`, `overshoot: 'toLowest'` or a chart that never busts; `too_large` for rules that
 * would not fit in 1 GB or would take hours.
 */
export async function solve(rules: RulesInput, options: SolveOptions = {}): Promise<Solution> {
  const defined = defineRules(rules);
  const { onProgress, signal } = { ...options };
  assertOptions(options, ['onProgress', 'signal']);
  assertProgress(onProgress);
  if (signal !== undefined && !(isRecord(signal) && 'aborted' in signal)) {
    throw badOption('signal', 'an AbortSignal', signal);
  }
  if (signal?.aborted) throw signal.reason;
  return runPaced(solving(defined), onProgress, signal);
}

/**
 * Opens what `toBytes` returned. The bytes are checked and copied.
 *
 * @example
 * ```js
 * import { loadSolution, solve } from 'bank-or-bust/strategy';
 *
 * const bytes = (await solve('pigKids')).toBytes();
 * loadSolution(bytes).rules.target; // => 30
 * ```
 * @throws {@link bank-or-bust!GameError | GameError} `invalid_record` if they are damaged, or `unsupported_version` if a later
 * release wrote them.
 */
export function loadSolution(bytes: Uint8Array | ArrayBuffer): Solution {
  const { rules, table } = readSolution(bytes);
  return createSolution(runAtOnce(duelOf(rules)), table);
}
