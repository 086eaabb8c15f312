import type { KeepPreview } from 'bank-or-bust';
import { DiceRow } from '../dice/Die';
import { formatPoints } from '../ui/format';

/** How the selected dice split into lines, and what each is worth. */
export function Selection({ keep }: { keep: KeepPreview }) {
  return (
    <div className="selection">
      {keep.lines.map(({ dice, points }, index) => (
        <span key={index} className="chip">
          <DiceRow dice={dice} /> {formatPoints(points)}
        </span>
      ))}
      {keep.hotDice && <span className="chip hot">Hot dice!</span>}
    </div>
  );
}
