import {
  legalMoves,
  previewKeep,
  tryReduce,
  type Face,
  type GameState,
  type KeepPreview,
  type Match,
  type MatchMove,
  type Refusal,
} from 'bank-or-bust';
import { useState } from 'react';
import { positionsOf } from '../dice/positions';

/** What the player could do now, with the dice that they have selected. */
export interface Choices {
  /** What the selected dice would do, if they can be kept. */
  readonly keep: KeepPreview | null;
  /** The turn total, with the selection. */
  readonly points: number;
  /** How many dice the next roll may take: one count, several in Hog, or none as yet. */
  readonly counts: readonly number[];
  readonly rollError: Refusal | null;
  readonly bankError: Refusal | null;
}

/** The library answers every question here. Trying an action is free, since reducers are pure. */
function choicesOf(state: GameState, selection: readonly Face[]): Choices {
  const { points } = state.turn;
  if (state.phase !== 'keep') {
    const bank = tryReduce(state, { type: 'bank' });
    const counts = legalMoves(state).flatMap((move) => (move.type === 'roll' ? move.count : []));
    return { keep: null, points, counts, rollError: null, bankError: bank.ok ? null : bank.error };
  }
  const keep = previewKeep(state, selection);
  if (!keep.ok) {
    return { keep: null, points, counts: [], rollError: keep.error, bankError: keep.error };
  }
  const { turnPoints, diceLeft, bankError } = keep;
  return { keep, points: turnPoints, counts: [diceLeft], rollError: null, bankError };
}

export interface Turn extends Choices {
  /** The positions of the selected dice in the roll. */
  readonly selected: readonly number[];
  /** How many dice the Roll button throws. */
  readonly count: number | undefined;
  readonly setCount: (count: number) => void;
  readonly toggle: (position: number) => void;
  readonly select: (dice: readonly Face[]) => void;
  readonly roll: () => void;
  readonly bank: () => void;
  readonly pickUp: () => void;
}

/** A person's turn: their selection, which the library knows nothing of, and their moves. */
export function useTurn(match: Match, state: GameState): Turn {
  // A selection belongs to one state, and lapses when the game moves on.
  const [selection, setSelection] = useState({ state, positions: [] as readonly number[] });
  const [wantedCount, setCount] = useState(5);
  const selected = selection.state === state ? selection.positions : [];
  const rolled = state.turn.roll ?? [];
  const dice = selected.map((position) => rolled[position]!);
  const choices = choicesOf(state, dice);
  const count = choices.counts.includes(wantedCount) ? wantedCount : choices.counts.at(-1);

  /** One press both keeps the selection and goes on, as one does at a real table. */
  function keepAndPlay(move: MatchMove) {
    if (choices.keep) match.keep(dice);
    if (!choices.keep?.overshoots) match.play(move);
  }

  return {
    ...choices,
    selected,
    count,
    setCount,
    toggle(position) {
      if (position >= rolled.length) return;
      const others = selected.filter((other) => other !== position);
      const positions = selected.includes(position) ? others : [...others, position];
      setSelection({ state, positions });
    },
    select: (faces) => setSelection({ state, positions: positionsOf(faces, rolled) }),
    roll() {
      if (!choices.rollError) keepAndPlay({ type: 'roll', count });
    },
    bank() {
      if (!choices.bankError) keepAndPlay({ type: 'bank' });
    },
    pickUp() {
      if (state.offer) match.play({ type: 'pickUp' });
    },
  };
}
