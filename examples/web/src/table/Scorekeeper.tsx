import { tryReduce, type Action, type GameState } from 'bank-or-bust';
import { useId, useRef, useState } from 'react';
import { ActionButton } from '../ui/ActionButton';
import { readTypedNumber } from './typed-number';

const WIPE: Action = { type: 'enterBust', wipe: true };

function whyNoEntry(state: GameState, points: number | null): string | undefined {
  if (points === null) return 'Type the turn’s points as a whole number.';
  if (points <= 0) return 'A turn that scored nothing is a bust.';
  const result = tryReduce(state, { type: 'enterTurn', points });
  return result.ok ? undefined : result.error.message;
}

interface Props {
  readonly state: GameState;
  readonly dispatch: (action: Action) => void;
  /** Why nothing can be done, while a bot plays. */
  readonly waitingFor: string | null;
  readonly onCorrect: () => void;
}

/** Takes the result of a turn that was played with real dice. */
export function Scorekeeper({ state, dispatch, waitingFor, onCorrect }: Props) {
  const [text, setText] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const reasonId = useId();
  const points = readTypedNumber(text);
  const reason = waitingFor ?? whyNoEntry(state, points);
  const waits = waitingFor !== null;

  function enter(action: Action) {
    dispatch(action);
    setText('');
    input.current?.focus();
  }

  return (
    <form
      className="controls"
      onSubmit={(event) => {
        event.preventDefault();
        if (points !== null && !reason) enter({ type: 'enterTurn', points });
      }}
    >
      <label className="entry">
        <span className="eyebrow">Points this turn</span>
        <input
          ref={input}
          inputMode="numeric"
          autoComplete="off"
          placeholder="0"
          aria-describedby={reasonId}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      <div className="moves">
        <ActionButton
          type="submit"
          className="button primary large"
          aria-describedby={reasonId}
          blocked={reason !== undefined}
        >
          Bank
        </ActionButton>
        <ActionButton
          className="button ivory large"
          blocked={waits}
          onClick={({ detail }) => detail < 2 && enter({ type: 'enterBust' })}
        >
          Bust
        </ActionButton>
        {!waits && tryReduce(state, WIPE).ok && (
          <button
            type="button"
            className="button large"
            onClick={({ detail }) => detail < 2 && enter(WIPE)}
          >
            Wipe out
          </button>
        )}
      </div>
      <p id={reasonId} className="reason">
        {reason}
      </p>
      <button type="button" className="button" onClick={onCorrect}>
        Correct a score
      </button>
    </form>
  );
}
