import { createContext, use } from 'react';
import { en, type Texts } from './en';

export const TextsContext = createContext<Texts>(en);

/** All that the app says, in the user's language. */
export const useTexts = (): Texts => use(TextsContext);
