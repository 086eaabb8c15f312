// A game of 10,000 takes a while to solve, so the last solution is kept for the next visit. The
// cache only saves time: where it is missing, full or damaged, the game is solved again.
import type { Rules } from 'bank-or-bust';
import { loadSolution, type Solution } from 'bank-or-bust/strategy';

const CACHE = 'bank-or-bust.solution';

const keyOf = (rules: Rules): string => `solution?${encodeURIComponent(JSON.stringify(rules))}`;

export async function recall(rules: Rules): Promise<Solution | undefined> {
  try {
    const response = await caches.match(keyOf(rules), { cacheName: CACHE });
    return response && loadSolution(await response.arrayBuffer());
  } catch {
    return undefined;
  }
}

export async function remember(rules: Rules, solution: Solution): Promise<void> {
  try {
    await caches.delete(CACHE);
    const cache = await caches.open(CACHE);
    await cache.put(keyOf(rules), new Response(solution.toBytes()));
  } catch {
    // It will be solved again next time.
  }
}
