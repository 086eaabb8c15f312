import { isGameError, scoreSheet, type TurnEntry } from 'bank-or-bust';
import { useState } from 'react';
import type { Table } from '../table/useTable';
import { refusalOf } from '../table/useTurn';
import type { Texts } from '../texts/en';
import { errorText } from '../texts/library';
import { useTexts } from '../texts/useTexts';
import { useConfirm } from '../ui/Confirm';
import { BUST, useEntry, WIPE } from './useEntry';

/** Turns have numbers in the library, and a round and a player at the table. */
function turnName({ game, state }: Table, turn: number, t: Texts): string {
  const row = scoreSheet(game.match.record)[turn];
  return row ? t.amend.turn(row.round, t.names(state, [row.player])) : t.amend.turnUnderWay;
}

interface Props {
  readonly table: Table;
  readonly turn: number;
  /** What the sheet says of that turn now. */
  readonly note: string;
  readonly onDone: () => void;
}

/** Puts another result in the place of a finished turn. */
export function AmendForm({ table, turn, note, onDone }: Props) {
  const t = useTexts();
  const confirm = useConfirm();
  const { text, setText, entry, whyNoEntry, submit } = useEntry(table.state.rules, amend);
  const [problem, setProblem] = useState('');

  function offerToForce(entry: TurnEntry, turns: readonly number[], actions: readonly number[]) {
    const items = turns.map((later) => turnName(table, later, t));
    if (actions.length > 0) items.push(t.amend.tableChanges(actions.length));
    confirm({ text: t.amend.conflict, items, yes: t.amend.force }, () => amend(entry, true));
  }

  function amend(entry: TurnEntry, force = false) {
    try {
      table.change((match) => match.amend(turn, entry, { force }));
      onDone();
    } catch (error) {
      if (!isGameError(error)) throw error;
      if (error.code === 'amend_conflict')
        offerToForce(entry, error.details.turns, error.details.actions);
      else setProblem(errorText(error, t));
    }
  }

  const others: [string, TurnEntry][] = [
    [t.scorekeeper.bust, BUST],
    [t.scorekeeper.wipe, WIPE],
    [t.amend.skip, { type: 'skip' }],
  ];

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        setProblem(entry ? '' : whyNoEntry);
        submit();
      }}
    >
      <p>
        {turnName(table, turn, t)} · <strong>{note}</strong>
      </p>
      <label>
        {t.amend.rightPoints}
        <input
          data-autofocus
          inputMode="numeric"
          autoComplete="off"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      <p className="error" role="alert">
        {problem}
      </p>
      <div className="button-row">
        <button className="button primary">{t.amend.amend}</button>
        {others
          .filter(([, other]) => !refusalOf(table.history[0]!, other))
          .map(([label, other]) => (
            <button key={label} type="button" className="button" onClick={() => amend(other)}>
              {label}
            </button>
          ))}
      </div>
    </form>
  );
}
