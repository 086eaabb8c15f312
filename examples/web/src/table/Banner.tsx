import { describeEvent, type GameEvent, type GameState } from 'bank-or-bust';
import { formatPoints, nameOf } from '../ui/format';
import { findEvent } from './scene';
import type { History } from './useHistory';

interface News {
  readonly tone: 'good' | 'bad' | 'hot';
  readonly headline: string;
  readonly detail: string;
}

function newsOf(event: GameEvent, state: GameState): News | undefined {
  if (event.type === 'gameOver') return undefined;
  const name = nameOf(state, event.player);
  switch (event.type) {
    case 'busted':
    case 'overshot':
      return {
        tone: 'bad',
        headline: event.type === 'busted' ? 'Bust!' : 'Too far!',
        detail:
          event.lost > 0 ? `${name} loses ${formatPoints(event.lost)}.` : `Nothing for ${name}.`,
      };
    case 'banked':
      return event.points > 0
        ? { tone: 'good', headline: `+${formatPoints(event.points)}`, detail: `for ${name}` }
        : { tone: 'good', headline: 'Pass', detail: `${name} banks nothing.` };
    case 'hotDice':
      return { tone: 'hot', headline: 'Hot dice!', detail: 'The full set comes back.' };
  }
}

/** Hot dice are kept and rolled again in one press, so their news outlasts that roll. */
function stateToReport(history: History): GameState {
  const [state, before] = [history.at(-1)!, history.at(-2)];
  return state.phase === 'keep' && before && findEvent(before, 'hotDice') ? before : state;
}

/** What just happened, if it was more than a roll. Screen readers hear it from the Announcer. */
export function Banner({ history }: { history: History }) {
  const state = stateToReport(history);
  const news = state.events.map((event) => newsOf(event, state)).find(Boolean);
  if (!news) return null;
  const sideEffects = state.events
    .filter((event) => event.type === 'scoreChanged' && event.reason !== 'bank')
    .map((event) => describeEvent(event, state));
  return (
    <p
      key={state.revision}
      className="banner"
      data-tone={news.tone}
      data-after-roll={findEvent(state, 'rolled') !== undefined}
    >
      <strong>{news.headline}</strong> {[news.detail, ...sideEffects].join(' ')}
    </p>
  );
}
