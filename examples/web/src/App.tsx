import { drafts } from './editor/draft';
import { RulesEditor } from './editor/RulesEditor';
import { games } from './games/game';
import { GamesScreen } from './games/GamesScreen';
import { ReviewScreen } from './review/ReviewScreen';
import { useRoute } from './route';
import { ruleSets } from './setup/rule-sets';
import { setups } from './setup/setup';
import { SetupScreen } from './setup/SetupScreen';
import { useShelf } from './storage/shelf';
import { StorageNotices } from './storage/StorageNotices';
import { GameScreen } from './table/GameScreen';
import { LanguageMenu, TextsProvider } from './texts/Language';
import { useTexts } from './texts/useTexts';
import { ConfirmProvider } from './ui/Confirm';

function Screen() {
  const { screen, id } = useRoute();
  const game = useShelf(games).get(id);
  if (screen === 'game' && game) return <GameScreen key={id} id={id} game={game} />;
  if (screen === 'review' && game) return <ReviewScreen key={id} id={id} game={game} />;
  if (screen === 'games') return <GamesScreen />;
  return screen === 'editor' ? <RulesEditor /> : <SetupScreen />;
}

function Footer() {
  const t = useTexts();
  return (
    <footer className="app-footer">
      <a href="#games">{t.games.title}</a>
      <LanguageMenu />
    </footer>
  );
}

export function App() {
  return (
    <TextsProvider>
      <ConfirmProvider>
        <div className="app">
          <StorageNotices shelves={[games, setups, ruleSets, drafts]} />
          <Screen />
          <Footer />
        </div>
      </ConfirmProvider>
    </TextsProvider>
  );
}
