import { parseRecord } from '../../packages/core/src/index.js';
import type { TileMergeGame } from '../../packages/element/src/index.js';
import { byId } from '../page/by-id.js';
import { copy } from '../page/clipboard.js';
import type { Texts } from '../text/en.js';
import { closeNotice, showMessage, showProblem } from './notice.js';
import type { Replay } from './replay.js';

/** Links that were shared must open in every later release. */
const MARK = '#game=';

const PROBLEMS = {
  malformed: 'linkDamaged',
  'illegal-move': 'linkDamaged',
  'newer-version': 'linkNewer',
  'too-long': 'linkTooLong',
} satisfies Record<string, keyof Texts>;

/** The record in a fragment, without what mail and chat programs add: escapes and punctuation. */
function recordIn(fragment: string): string {
  const record = new URLSearchParams(fragment.slice(1)).get('game') ?? '';
  return record.replace(/[.,;:!?)\]>'"]{1,5}$/, '');
}

const pageAddress = (): string => location.href.split('#')[0];

/** Makes the Share buttons copy a link to the game that is shown. */
export function setUpSharing(game: TileMergeGame): void {
  async function share(): Promise<void> {
    const link = pageAddress() + MARK + game.record;
    if (await copy(link)) return showMessage('linkCopied');
    const field = byId('link', HTMLInputElement);
    field.value = link;
    byId('link-dialog', HTMLDialogElement).showModal();
    field.select();
  }
  for (const button of document.querySelectorAll('.share')) button.addEventListener('click', share);
}

/** Shows the replay of the game in the page's address, for as long as it is there. */
export function setUpSharedLinks(replay: Replay): void {
  const isLink = (): boolean => location.hash.startsWith(MARK);
  const forgetLink = (): void => history.replaceState(null, '', pageAddress());

  function open(): void {
    if (!isLink()) return replay.close();
    const result = parseRecord(recordIn(location.hash));
    if (result.ok) {
      closeNotice();
      replay.open(result.game);
    } else {
      replay.close();
      showProblem(PROBLEMS[result.error.code]);
    }
  }

  replay.addEventListener('change', () => {
    // Otherwise a reload would take the player from their own game again.
    if (!replay.shared && isLink()) forgetLink();
  });
  addEventListener('hashchange', open);
  open();
}
