import { ActionButton } from '../ui/ActionButton';
import {
  defaultName,
  inPairs,
  MAX_NAME_LENGTH,
  MAX_SEATS,
  MIN_SEATS,
  TEAMS,
  type Seat,
  type SeatKind,
  type Setup,
} from './setup';

const KINDS: Readonly<Record<SeatKind, string>> = {
  person: 'Person',
  easyBot: 'Easy bot',
  strongBot: 'Strong bot',
};

interface SeatProps {
  readonly seat: Seat;
  readonly index: number;
  readonly partners: boolean;
  readonly removable: boolean;
  readonly onChange: (seat: Seat) => void;
  readonly onRemove: () => void;
}

function SeatRow({ seat, index, partners, removable, onChange, onRemove }: SeatProps) {
  const label = `Player ${index + 1}`;
  return (
    <li className="seat">
      <input
        aria-label={`${label} name`}
        placeholder={defaultName(seat.kind, index)}
        maxLength={MAX_NAME_LENGTH}
        value={seat.name}
        onChange={({ target }) => onChange({ ...seat, name: target.value })}
      />
      <select
        aria-label={`${label} is`}
        value={seat.kind}
        onChange={({ target }) => onChange({ ...seat, kind: target.value as SeatKind })}
      >
        {Object.entries(KINDS).map(([kind, text]) => (
          <option key={kind} value={kind}>
            {text}
          </option>
        ))}
      </select>
      {partners && (
        <select
          aria-label={`${label} team`}
          value={seat.team}
          onChange={({ target }) => onChange({ ...seat, team: target.value as Seat['team'] })}
        >
          {TEAMS.map((team) => (
            <option key={team}>{team}</option>
          ))}
        </select>
      )}
      <ActionButton
        className="icon-button"
        aria-label={`Remove player ${index + 1}`}
        blocked={!removable}
        onClick={onRemove}
      >
        ×
      </ActionButton>
    </li>
  );
}

interface Props {
  readonly setup: Setup;
  readonly onChange: (setup: Setup) => void;
}

export function SeatList({ setup, onChange }: Props) {
  const { seats, partners } = setup;
  const reseat = (next: readonly Seat[]) => onChange({ ...setup, seats: inPairs(next) });

  return (
    <>
      <ol className="seats">
        {seats.map((seat, index) => (
          <SeatRow
            key={index}
            seat={seat}
            index={index}
            partners={partners}
            removable={seats.length > MIN_SEATS}
            onChange={(next) => onChange({ ...setup, seats: seats.with(index, next) })}
            onRemove={() => reseat(seats.toSpliced(index, 1))}
          />
        ))}
      </ol>
      <div className="button-row spread">
        <ActionButton
          blocked={seats.length === MAX_SEATS}
          onClick={() => reseat([...seats, { name: '', kind: 'person', team: 'A' }])}
        >
          Add a player
        </ActionButton>
        <label className="check">
          <input
            type="checkbox"
            checked={partners}
            onChange={({ target }) => onChange({ ...setup, partners: target.checked })}
          />
          Play as partners
        </label>
      </div>
      {partners && <p className="aside">Players with the same letter share one score.</p>}
    </>
  );
}
