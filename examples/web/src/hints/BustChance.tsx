import type { Rules } from 'bank-or-bust';
import { rollOdds } from 'bank-or-bust/strategy';
import { useMemo } from 'react';
import { formatChance, formatDiceCount } from '../ui/format';

interface Props {
  readonly rules: Rules;
  readonly count: number;
}

export function BustChance({ rules, count }: Props) {
  const { bustChance } = useMemo(() => rollOdds(count, rules), [count, rules]);
  return (
    <div className="bust-chance">
      <p>
        Chance of a bust with {formatDiceCount(count)} <strong>{formatChance(bustChance)}</strong>
      </p>
      <div className="gauge" aria-hidden>
        <span style={{ width: `${100 * bustChance}%` }} />
      </div>
    </div>
  );
}
