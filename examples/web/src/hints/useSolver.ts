import type { Rules } from 'bank-or-bust';
import { proxy } from 'comlink';
import { useEffect, useState } from 'react';
import { ask } from '../analyst/ask';

const stop = () => void ask((analyst) => analyst.stopSolving()).catch(() => {});

/** A solution can take minutes and much memory, so it is worked out only when it is asked for. */
export function useSolver(tableRules: Rules, isWanted: boolean) {
  // A move in another tab brings the same rules as another object.
  const [rules] = useState(tableRules);
  const [status, setStatus] = useState<'unsolved' | 'solving' | 'solved' | 'unsolvable'>(
    'unsolved',
  );
  const [progress, setProgress] = useState(0);

  useEffect(() => {
    if (!isWanted) return;
    ask((analyst) => analyst.recall(rules)).then(
      (isKept) => isKept && setStatus('solved'),
      () => {},
    );
    return stop;
  }, [rules, isWanted]);

  function solve() {
    setStatus('solving');
    setProgress(0);
    ask((analyst) => analyst.solve(rules, proxy(setProgress))).then(setStatus, () =>
      setStatus('unsolvable'),
    );
  }

  return { status, progress, isSolved: status === 'solved', solve, stop };
}

export type Solver = ReturnType<typeof useSolver>;
