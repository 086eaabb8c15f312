import type { Rules } from 'bank-or-bust';
import { rollOdds } from 'bank-or-bust/strategy';
import { useMemo } from 'react';
import { useTexts } from '../texts/useTexts';

interface Props {
  readonly rules: Rules;
  readonly count: number;
}

export function BustChance({ rules, count }: Props) {
  const t = useTexts();
  const { bustChance } = useMemo(() => rollOdds(count, rules), [count, rules]);
  return (
    <div className="bust-chance">
      <p>
        {t.hints.bustChance(count)} <strong>{t.chance(bustChance)}</strong>
      </p>
      <div className="gauge" aria-hidden>
        <span style={{ width: `${100 * bustChance}%` }} />
      </div>
    </div>
  );
}
