import { guardPresses } from 'tile-merge-game/page';
import { byId } from '../page/by-id.js';
import { Editor } from './editor.js';
import { logEvents } from './event-log.js';
import { offerFile, offerLink, offerSnippet } from './export-buttons.js';
import { showForm } from './form.js';
import { openLinks } from './open-link.js';
import { showPreview } from './preview.js';

const editor = new Editor();
const frame = byId('preview-frame', HTMLElement);

guardPresses(window);
logEvents(frame, byId('log', HTMLElement));
showPreview(editor, frame, byId('show-title', HTMLElement));
showForm(editor, byId('fields', HTMLElement));
offerLink(editor);
offerFile(editor);
offerSnippet(editor);
openLinks(editor);
