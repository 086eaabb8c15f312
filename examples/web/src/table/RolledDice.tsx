import { DieFace, FACES, TumblingDie } from '../dice/Die';
import type { Scene } from './scene';

/** More dice than this, as Hog allows, are drawn small and flat. */
const MAX_CUBES = 12;

/** Dice that wait to be thrown. */
export function RestingDice({ count }: { count: number }) {
  return (
    <div className="dice resting" data-count={count} data-many={count > MAX_CUBES} aria-hidden>
      {Array.from({ length: count }, (_, position) => (
        <span key={position} className="die">
          <DieFace face={FACES[position % FACES.length]!} />
        </span>
      ))}
    </div>
  );
}

interface Props {
  readonly scene: Scene;
  readonly selected: readonly number[];
  /** Given while the dice can be selected. */
  readonly onToggle: ((position: number) => void) | null;
}

export function RolledDice({ scene: { dice, rolledAt, taken }, selected, onToggle }: Props) {
  const many = dice.length > MAX_CUBES;
  const Picture = many ? DieFace : TumblingDie;
  return (
    <div
      key={rolledAt}
      className="dice"
      data-count={dice.length}
      data-many={many}
      role="group"
      aria-label="Rolled dice"
    >
      {dice.map((face, position) =>
        onToggle ? (
          <button
            key={position}
            className="die"
            aria-label={`Die ${position + 1} shows ${face}`}
            aria-pressed={selected.includes(position)}
            aria-keyshortcuts={String(position + 1)}
            onClick={() => onToggle(position)}
          >
            <Picture face={face} />
            <kbd aria-hidden>{position + 1}</kbd>
          </button>
        ) : (
          <span
            key={position}
            className="die"
            role="img"
            aria-label={String(face)}
            data-taken={taken.includes(position)}
          >
            <Picture face={face} />
          </span>
        ),
      )}
    </div>
  );
}
