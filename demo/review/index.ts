import type { TileMergeGame } from '../../packages/element/src/index.js';
import { ReviewPanel } from './panel.js';
import { Reviewer } from './reviewer.js';
import { ReviewState } from './state.js';

export interface ReviewOptions {
  /** The panel is added to this. */
  readonly container: HTMLElement;
  /** A language tag. One that has no texts gets English. */
  readonly language: string;
  /** Called once the panel is gone. The caller puts back its own game, and the focus. */
  readonly onClose?: () => void;
}

export interface OpenReview {
  close(): void;
  setLanguage(language: string): void;
}

/** The worker lies beside this module: as TypeScript under `npm start`, and built in the site. */
function workerUrl(): URL {
  const isSource = new URL(import.meta.url).pathname.endsWith('.ts');
  return new URL(isSource ? 'worker.ts' : 'worker.js', import.meta.url);
}

/** Reviews the game in `record`, and shows its boards in `game` as guests. */
export function openReview(
  game: TileMergeGame,
  record: string,
  { container, language, onClose }: ReviewOptions,
): OpenReview {
  const state = new ReviewState(game, new Reviewer(workerUrl()));
  const panel = new ReviewPanel(state, language);
  state.addEventListener('close', () => {
    panel.remove();
    onClose?.();
  });
  container.append(panel);
  state.start(record);
  return {
    close: () => state.close(),
    setLanguage(language) {
      panel.language = language;
    },
  };
}
