// The library's words, in the app's language.
import {
  describeError,
  describeEvent,
  type GameEvent,
  type GameState,
  type Rules,
} from 'bank-or-bust';
import { describeRules } from 'bank-or-bust/sheet';
import type { Texts } from './en';

export const errorText = (error: Parameters<typeof describeError>[0], { locale }: Texts): string =>
  describeError(error, { locale });

export const eventsText = (
  events: readonly GameEvent[],
  state: GameState,
  { locale }: Texts,
): string => events.map((event) => describeEvent(event, state, { locale })).join(' ');

export const titleOf = (rules: Rules, { locale }: Texts): string =>
  describeRules(rules, { locale }).title;

export function goalOf({ target, rounds }: Rules, { rules: t }: Texts): string {
  if (target === null) return rounds === null ? t.noTarget : t.bestAfter(rounds);
  return rounds === null ? t.target(target) : t.targetWithin(target, rounds);
}
