import type { Offer } from 'bank-or-bust';
import { useId } from 'react';
import { ActionButton } from '../ui/ActionButton';
import { formatDiceCount, formatPoints } from '../ui/format';
import type { Turn } from './useTurn';

function CountPicker({ turn: { counts, count, setCount } }: { turn: Turn }) {
  const step = (by: number) => ({
    blocked: !counts.includes(count! + by),
    onClick: () => setCount(count! + by),
  });
  return (
    <div className="count-picker">
      <ActionButton aria-label="One die fewer" {...step(-1)}>
        −
      </ActionButton>
      <input
        type="range"
        aria-label="Dice to throw"
        min={counts[0]}
        max={counts.at(-1)}
        value={count}
        onChange={({ target }) => setCount(target.valueAsNumber)}
      />
      <ActionButton aria-label="One die more" {...step(1)}>
        +
      </ActionButton>
    </div>
  );
}

function rollLabel({ keep, count }: Turn): string {
  if (keep?.overshoots) return 'Keep and end the turn';
  return count === undefined ? 'Roll' : `Roll ${formatDiceCount(count)}`;
}

interface Props {
  readonly turn: Turn;
  readonly offer: Offer | null;
  /** Why nothing can be done, while a bot plays. */
  readonly waitingFor: string | null;
}

export function TurnControls({ turn, offer, waitingFor }: Props) {
  const reasonId = useId();
  const { keep, bankError, rollError } = turn;
  const hasBank = bankError?.code !== 'not_in_this_game';
  const whyNoBank = keep?.overshoots ? 'These dice go past the target.' : bankError?.message;
  const reason = waitingFor ?? (hasBank ? whyNoBank : undefined);
  const waits = waitingFor !== null;

  return (
    <div className="controls">
      {turn.counts.length > 1 && <CountPicker turn={turn} />}
      <div className="moves">
        <ActionButton
          className="button primary large"
          aria-keyshortcuts="R"
          aria-describedby={waits || rollError ? reasonId : undefined}
          blocked={waits || rollError !== null}
          onClick={turn.roll}
        >
          {waits ? 'Roll' : rollLabel(turn)} <kbd aria-hidden>R</kbd>
        </ActionButton>
        {hasBank && (
          <ActionButton
            className="button ivory large"
            aria-keyshortcuts="B"
            aria-describedby={reasonId}
            blocked={reason !== undefined}
            // The second click of a double click would give away the next player's turn.
            onClick={({ detail }) => detail < 2 && turn.bank()}
          >
            Bank {turn.points > 0 && !waits && formatPoints(turn.points)} <kbd aria-hidden>B</kbd>
          </ActionButton>
        )}
        {offer && !waits && (
          <button className="button large" aria-keyshortcuts="P" onClick={turn.pickUp}>
            Pick up {formatDiceCount(offer.diceLeft)} and {formatPoints(offer.points)}
            <kbd aria-hidden>P</kbd>
          </button>
        )}
      </div>
      <p id={reasonId} className="reason">
        {reason}
      </p>
    </div>
  );
}
