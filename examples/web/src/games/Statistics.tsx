import { useCallback } from 'react';
import { useAnswer } from '../analyst/ask';
import { useStorage } from '../storage/local-storage';
import { useTexts } from '../texts/useTexts';
import { games } from './game';

const FIGURES = ['games', 'wins', 'turns', 'busts', 'banked', 'bestTurn'] as const;

export function Statistics() {
  const t = useTexts();
  const version = useStorage();
  const { value: players, hasFailed } = useAnswer(
    useCallback(
      (analyst) => analyst.statistics(games.ids().flatMap((id) => games.text(id) ?? [])),
      [version],
    ),
  );
  if (players?.length === 0) return null;
  return (
    <section className="card paper">
      <h2>{t.games.statistics}</h2>
      <p className="aside">
        {players ? t.games.finishedOnly : hasFailed ? t.hints.unavailable : t.hints.thinking}
      </p>
      {players && (
        <div className="grid" role="region" aria-label={t.games.statistics} tabIndex={0}>
          <table>
            <thead>
              <tr>
                <th scope="col">{t.games.player}</th>
                {FIGURES.map((figure) => (
                  <th key={figure} scope="col">
                    {t.games.figures[figure]}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {players.map((player) => (
                <tr key={player.name}>
                  <th scope="row">{player.name}</th>
                  {FIGURES.map((figure) => (
                    <td key={figure} data-label={t.games.figures[figure]}>
                      {t.number(player[figure])}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </section>
  );
}
