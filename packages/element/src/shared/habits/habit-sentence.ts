import { invalidValue } from '../../../../core/src/internal.js';
import type { Habit } from '../../../../solver/src/index.js';
import { langOf, translationsOf } from '../text/translations.js';
import { HABIT_ENGLISH, HABIT_KEYS } from './messages.js';

/** The habit as the review words it, in the page's language if that is registered. */
export function habitSentence(habit: Habit): string {
  if (!Object.hasOwn(HABIT_KEYS, habit)) {
    throw invalidValue('habit', `among ${Object.keys(HABIT_KEYS).join(', ')}`, habit);
  }
  const key = HABIT_KEYS[habit];
  const translated = translationsOf(langOf(document.documentElement)).map((texts) => texts?.[key]);
  return translated.findLast(Boolean) ?? HABIT_ENGLISH[key];
}
