import laterEnglish from './en-later.js';
import firstEnglish from './en.js';
import { translatorOf } from './page-text.js';

/** Knows every text, for code that is not in the first script. */
export const translate = translatorOf({ ...firstEnglish, ...laterEnglish });
