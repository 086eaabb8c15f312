import type { KeepPreview } from 'bank-or-bust';
import { DiceRow } from '../dice/Die';
import { useTexts } from '../texts/useTexts';

/** How the selected dice split into lines, and what each is worth. */
export function Selection({ keep }: { keep: KeepPreview }) {
  const t = useTexts();
  return (
    <div className="selection">
      {keep.lines.map(({ dice, points }, index) => (
        <span key={index} className="chip">
          <DiceRow dice={dice} /> {t.number(points)}
        </span>
      ))}
      {keep.hotDice && <span className="chip hot">{t.table.hotDice}</span>}
    </div>
  );
}
