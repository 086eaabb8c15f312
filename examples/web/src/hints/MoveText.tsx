import type { Move } from 'bank-or-bust';
import { DiceRow } from '../dice/Die';
import { useTexts } from '../texts/useTexts';

export function MoveText({ move }: { move: Move }) {
  const t = useTexts().hints.moves;
  if (move.type === 'roll') return t.roll(move.count);
  if (move.type !== 'keep') return t[move.type];
  const [before, after] = t.keep;
  return (
    <>
      {before}
      <DiceRow dice={move.dice} />
      {after}
    </>
  );
}
