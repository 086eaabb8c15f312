import { describeEvent } from 'bank-or-bust';
import { useState } from 'react';
import { formatPoints, nameOf } from '../ui/format';
import { describeLastTurn } from './TurnHeading';
import type { History } from './useHistory';
import type { Turn } from './useTurn';

function whatChanged(before: History, history: History): string {
  const state = history.at(-1)!;
  const sentences = history
    .slice(before.length)
    .flatMap(({ events }) => events.map((event) => describeEvent(event, state)));
  if (sentences.length === 0) sentences.push(`Undone. ${nameOf(state, state.current)} to play.`);
  if (state.current !== before.at(-1)!.current) sentences.push(describeLastTurn(state) ?? '');
  return sentences.join(' ');
}

function describeSelection({ keep, selected, rollError }: Turn): string | undefined {
  if (!keep) return selected.length > 0 ? rollError?.message : undefined;
  const worth = `Selected ${formatPoints(keep.points)}, for a turn total of ${formatPoints(keep.turnPoints)}.`;
  return keep.hotDice ? `${worth} Hot dice!` : worth;
}

/** Tells a screen reader all that has happened since the last render, and what the selection is worth. */
export function Announcer({ history, turn }: { history: History; turn: Turn }) {
  const [told, setTold] = useState({ history, text: '' });
  if (told.history !== history) setTold({ history, text: whatChanged(told.history, history) });

  return (
    <div className="visually-hidden">
      <div role="status" aria-label="Events">
        {/* A new element is read out even if its words are the same as the last one's. */}
        <p key={history.length}>{told.text}</p>
      </div>
      <div role="status" aria-label="Selection">
        {describeSelection(turn)}
      </div>
    </div>
  );
}
