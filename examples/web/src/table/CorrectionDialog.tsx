import { tryReduce, type Action, type GameState } from 'bank-or-bust';
import { useId, useState } from 'react';
import { ActionButton } from '../ui/ActionButton';
import { Dialog } from '../ui/Dialog';
import { namesOf } from '../ui/format';
import { columnsOf } from './columns';
import { readTypedNumber } from './typed-number';

function whyNoCorrection(state: GameState, player: number, score: number | null) {
  if (score === null) return 'Type the right score as a whole number.';
  const result = tryReduce(state, { type: 'adjust', player, score });
  return result.ok ? undefined : result.error.message;
}

interface Props {
  readonly state: GameState;
  readonly dispatch: (action: Action) => void;
  readonly onClose: () => void;
}

export function CorrectionDialog({ state, dispatch, onClose }: Props) {
  const [player, setPlayer] = useState(0);
  const [text, setText] = useState('');
  const reasonId = useId();
  const score = readTypedNumber(text);
  const reason = whyNoCorrection(state, player, score);

  return (
    <Dialog title="Correct a score" onClose={onClose}>
      {/* With this method, submitting the form closes the dialog. */}
      <form
        method="dialog"
        className="correction"
        onSubmit={() => dispatch({ type: 'adjust', player, score: score! })}
      >
        <label>
          Whose score
          <select value={player} onChange={({ target }) => setPlayer(Number(target.value))}>
            {columnsOf(state).map(({ seats }) => (
              <option key={seats[0]} value={seats[0]}>
                {namesOf(state, seats)}
              </option>
            ))}
          </select>
        </label>
        <label>
          Right score
          <input
            autoComplete="off"
            placeholder={String(state.players[player]!.score)}
            aria-describedby={reasonId}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
        </label>
        <ActionButton type="submit" className="button primary" blocked={reason !== undefined}>
          Correct
        </ActionButton>
        <p id={reasonId} className="aside" aria-live="polite">
          {reason}
        </p>
      </form>
    </Dialog>
  );
}
