// Keeps the memory of a table with house rules up to date, as far as its rules use it.
import { MAX_BANKS_REMEMBERED } from '../base/limits.js';
import type { Rules } from '../rules/types.js';
import type { Draft } from '../state/draft.js';
import { columnMemoryOf, editMemory, editTurnMemory, rememberOfColumn } from '../state/memory.js';
import type { ColumnMemory, Memory, TurnMemory } from '../state/state.js';
import { compiled } from './compile.js';
import type { EffectName } from './effects.js';
import type { FactName } from './facts.js';

/** Whether any house rule names this fact or effect. */
export const uses = ({ houseRules }: Rules, name: FactName | EffectName): boolean =>
  !!houseRules && compiled(houseRules).uses.has(name);

const noCounts = ({ houseRules }: Rules, of: 'turn' | 'column'): number[] =>
  new Array<number>(compiled(houseRules!).slots[of]).fill(0);

const newTurnMemory = (rules: Rules): TurnMemory => ({
  rollNumber: 0,
  hotDice: 0,
  pickedUp: 0,
  counts: noCounts(rules, 'turn'),
});

const newColumnMemory = (rules: Rules): ColumnMemory => ({
  counts: noCounts(rules, 'column'),
  banks: [],
  isOut: false,
});

export function newMemory(rules: Rules, seatCount: number): Memory | null {
  if (!rules.houseRules) return null;
  const columns = new Array<ColumnMemory>(seatCount).fill(newColumnMemory(rules));
  return { turn: newTurnMemory(rules), previousBank: 0, columns };
}

export function rememberNewSeat(game: Draft): void {
  if (!game.rules.houseRules) return;
  const memory = editMemory(game);
  memory.columns = [...memory.columns, newColumnMemory(game.rules)];
}

export function countInTurn(game: Draft, fact: keyof TurnMemory & FactName): void {
  if (uses(game.rules, fact)) editTurnMemory(game)[fact]++;
}

export function rememberBank(game: Draft, points: number): void {
  if (!uses(game.rules, 'loseLastBank')) return;
  const banks = [...columnMemoryOf(game, game.current).banks, points];
  rememberOfColumn(game, game.current, { banks: banks.slice(-MAX_BANKS_REMEMBERED) });
}

/** Of a turn that is over, only what it banked is remembered. */
export function forgetTurn(game: Draft, banked: number): void {
  const { rules } = game;
  if (!rules.houseRules) return;
  const memory = editMemory(game);
  memory.turn = newTurnMemory(rules);
  if (uses(rules, 'overPreviousTurn')) memory.previousBank = banked;
}
