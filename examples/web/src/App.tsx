import { useEffect, useState } from 'react';
import { RulesEditor } from './editor/RulesEditor';
import { chosenRules, DEFAULT_SETUP, storedSetup } from './setup/setup';
import { SetupScreen } from './setup/SetupScreen';
import { StorageNotices } from './storage/StorageNotices';
import { useStored } from './storage/useStored';
import { startGame, storedGame } from './table/game';
import { GameScreen } from './table/GameScreen';

/** `?seed=anything` in the address deals the same dice every time. */
const seed = new URLSearchParams(location.search).get('seed');

export function App() {
  const savedGame = useStored(storedGame);
  const savedSetup = useStored(storedSetup);
  const { value: game, set: saveGame } = savedGame;
  const setup = savedSetup.value ?? DEFAULT_SETUP;
  const [screen, setScreen] = useState<'setup' | 'editor' | 'game'>(game ? 'game' : 'setup');

  useEffect(() => game?.match.subscribe(() => saveGame(game)), [game, saveGame]);

  return (
    <div className="app">
      <StorageNotices items={[savedGame, savedSetup]} />
      {screen === 'setup' && (
        <SetupScreen
          setup={setup}
          onChange={savedSetup.set}
          onEditRules={() => setScreen('editor')}
          onResume={game && game.match.state.phase !== 'over' ? () => setScreen('game') : null}
          onStart={() => {
            saveGame(startGame(setup, seed));
            setScreen('game');
          }}
        />
      )}
      {screen === 'editor' && (
        <RulesEditor
          initial={chosenRules(setup)}
          onCancel={() => setScreen('setup')}
          onUse={(houseRules) => {
            savedSetup.set({ ...setup, houseRules, useHouseRules: true });
            setScreen('setup');
          }}
        />
      )}
      {screen === 'game' && game && (
        <GameScreen
          game={game}
          showsHints={setup.hints}
          onShowHints={(hints) => savedSetup.set({ ...setup, hints })}
          onNewGame={() => setScreen('setup')}
        />
      )}
    </div>
  );
}
