import { byId } from '../page/by-id.js';
import { Editor } from './editor.js';
import { logEvents } from './event-log.js';
import { showForm } from './form.js';
import { createPreview } from './preview.js';
import { offerGame } from './take-away.js';

const editor = new Editor();
const frame = byId('preview-frame', HTMLElement);
const showPreview = createPreview(frame);

logEvents(frame, byId('log', HTMLElement));
editor.subscribe(() => showPreview(editor.game.markup));
showForm(editor, byId('design', HTMLElement));
offerGame(editor);
