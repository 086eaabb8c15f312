import { useEffect, type ReactNode } from 'react';
import { changeSetup, useSetup } from '../setup/setup';
import { de } from './de';
import { en, type Texts } from './en';
import { fr } from './fr';
import { TextsContext, useTexts } from './useTexts';

const CATALOGUES: readonly Texts[] = [en, de, fr];

const catalogueFor = (tag: string | undefined) =>
  CATALOGUES.find(({ language }) => language === tag?.split('-')[0]);

/** Speaks the language that was chosen, or else the first of the browser's that the app knows. */
export function TextsProvider({ children }: { children: ReactNode }) {
  const texts = [useSetup().language, ...navigator.languages].map(catalogueFor).find(Boolean) ?? en;
  useEffect(() => {
    document.documentElement.lang = texts.language;
  }, [texts]);
  return <TextsContext value={texts}>{children}</TextsContext>;
}

export function LanguageMenu() {
  const t = useTexts();
  return (
    <select
      className="button"
      aria-label={t.common.language}
      value={t.language}
      onChange={({ target }) => changeSetup({ language: target.value })}
    >
      {CATALOGUES.map(({ language, languageName }) => (
        <option key={language} value={language} lang={language}>
          {languageName}
        </option>
      ))}
    </select>
  );
}
