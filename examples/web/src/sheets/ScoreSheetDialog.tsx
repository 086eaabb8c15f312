import {
  scoreSheet,
  type GameRecord,
  type GameState,
  type ScoreRow,
  type TurnOutcome,
} from 'bank-or-bust';
import { renderSheet } from 'bank-or-bust/sheet';
import { Dialog } from '../ui/Dialog';
import { printPage } from '../ui/files';
import { formatPoints } from '../ui/format';
import './sheets.css';

const OUTCOMES: Readonly<Record<TurnOutcome, string>> = {
  bank: '',
  bust: 'bust',
  overshoot: 'too far',
  skip: 'skipped',
  instantWin: 'wins',
};

function Entry({ row: { outcome, points, total } }: { row: ScoreRow }) {
  const change = points === 0 ? '' : `${points > 0 ? '+' : ''}${formatPoints(points)}`;
  return (
    <>
      <small data-outcome={outcome}>{`${OUTCOMES[outcome]} ${change}`.trim() || 'pass'}</small>{' '}
      {formatPoints(total)}
    </>
  );
}

interface Props {
  readonly state: GameState;
  readonly record: GameRecord;
  readonly onClose: () => void;
}

export function ScoreSheetDialog({ state: { rules, players, round }, record, onClose }: Props) {
  const rows = new Map(scoreSheet(record).map((row) => [`${row.round} ${row.player}`, row]));
  const rounds = Array.from({ length: round }, (_, index) => index + 1);
  const print = () => printPage(renderSheet(rules, { format: 'html', record }));

  return (
    <Dialog
      title="Score sheet"
      onClose={onClose}
      actions={
        <button className="button" onClick={print}>
          Print
        </button>
      }
    >
      <div className="score-sheet" role="region" aria-label="Scores by round" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">Round</th>
              {players.map(({ name, team }, seat) => (
                <th key={seat} scope="col">
                  {team && <small>Team {team}</small>} {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rounds.map((number) => (
              <tr key={number}>
                <th scope="row">{number}</th>
                {players.map((_, seat) => {
                  const row = rows.get(`${number} ${seat}`);
                  return <td key={seat}>{row && <Entry row={row} />}</td>;
                })}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">Total</th>
              {players.map(({ score }, seat) => (
                <td key={seat}>{formatPoints(score)}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
    </Dialog>
  );
}
