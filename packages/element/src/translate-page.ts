export { registerTranslation as translatePage } from './text/translations.js';
