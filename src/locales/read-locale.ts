import { GameError } from '../base/game-error.js';
import { isRecord, mustBe } from '../base/values.js';
import type { Locale } from './types/locale.js';

const PARTS = ['events', 'steps', 'options', 'chart', 'houseRules', 'sheet'] as const;

/** The locale among a function's options, if there is one. A glance catches `locale: 'de'`. */
export function readLocale(options: unknown): Locale | undefined {
  // `list.map(describeRules)` passes an index.
  if (options === undefined || typeof options === 'number') return undefined;
  if (!isRecord(options) || isRecord(options.events)) {
    const message = mustBe('The options', 'an object of the form { locale }', options);
    throw new GameError('invalid_setup', message);
  }
  const { locale } = options;
  if (locale === undefined) return undefined;
  const isLocale =
    isRecord(locale) &&
    typeof locale.lang === 'string' &&
    PARTS.every((part) => isRecord(locale[part]));
  if (isLocale) return locale as unknown as Locale;
  const expected = "a whole locale, such as de from 'bank-or-bust/locales/de'";
  throw new GameError('invalid_setup', mustBe('locale', expected, locale));
}
