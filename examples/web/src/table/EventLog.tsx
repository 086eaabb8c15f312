import { describeEvent, type GameEvent } from 'bank-or-bust';
import type { History } from './useHistory';

const ACTIONS_SHOWN = 40;

const isNews = (event: GameEvent): boolean => event.type !== 'turnStarted';

export function EventLog({ history }: { history: History }) {
  const latest = history.slice(1).slice(-ACTIONS_SHOWN).toReversed();
  return (
    <section className="panel log">
      <h2 className="eyebrow">Play by play</h2>
      <ol tabIndex={0} aria-label="Play by play, latest first">
        {latest.map((state) => (
          <li key={state.revision} data-ends-turn={!state.events.every(isNews)}>
            {state.events
              .filter(isNews)
              .map((event) => describeEvent(event, state))
              .join(' ')}
          </li>
        ))}
        {latest.length === 0 && <li>Nothing has happened yet.</li>}
      </ol>
    </section>
  );
}
