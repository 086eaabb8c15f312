import { DiceRow, DieFace, FACES, TumblingDie } from '../dice/Die';
import { useTexts } from '../texts/useTexts';
import type { Scene } from './scene';
import type { Turn } from './useTurn';

/** More dice than this, as Hog allows, are drawn small and flat. */
const MAX_CUBES = 12;

/** Each die stays in its place: waiting, rolled or held. */
export function Dice({ scene: { places, rolledAt }, turn }: { scene: Scene; turn: Turn }) {
  const t = useTexts().table;
  const many = places.length > MAX_CUBES;
  const Rolled = many ? DieFace : TumblingDie;
  return (
    <div
      className="dice"
      data-count={places.length}
      data-many={many}
      role="group"
      aria-label={t.dice}
    >
      {places.map(({ face, held, at, selectable }, place) => {
        if (face === null) {
          return (
            <span key={place} className="die" data-state="waiting">
              <DieFace face={FACES[place % FACES.length]!} />
            </span>
          );
        }
        const picture = held ? <DieFace face={face} /> : <Rolled key={rolledAt} face={face} />;
        return at !== null && turn.isOpen ? (
          <button
            key={place}
            className="die"
            data-state={selectable ? 'rolled' : 'dead'}
            aria-label={t.die(place + 1, face)}
            aria-pressed={turn.selected.includes(at)}
            aria-keyshortcuts={String(place + 1)}
            onClick={() => turn.toggle(at)}
          >
            {picture}
            <kbd aria-hidden>{place + 1}</kbd>
          </button>
        ) : (
          <span
            key={place}
            className="die"
            data-state={held ? 'held' : 'rolled'}
            role="img"
            aria-label={held ? t.heldDie(face) : String(face)}
          >
            {picture}
          </span>
        );
      })}
    </div>
  );
}

export function Aside({ label, aside }: { label: string; aside: Scene['aside'] }) {
  const t = useTexts();
  return (
    <div className="tray" role="group" aria-label={label}>
      <span className="eyebrow">{label}</span>
      {aside.map(({ dice, points }, index) => (
        <span key={index}>
          <DiceRow dice={dice} /> {points !== undefined && t.number(points)}
        </span>
      ))}
    </div>
  );
}
