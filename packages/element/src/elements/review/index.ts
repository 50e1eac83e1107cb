import type { Review } from '../../../../solver/src/index.js';
import '../board/index.js';
import { register } from '../../shared/base-element.js';
import { TileMergeReview } from './review.js';

export { TileMergeReview };
export type { ReviewMessages } from './messages.js';

declare global {
  interface HTMLElementTagNameMap {
    'tm-review': TileMergeReview;
  }

  interface GlobalEventHandlersEventMap {
    'review-ready': CustomEvent<{ readonly review: Review }>;
    'review-close': CustomEvent<null>;
  }
}

register('tm-review', TileMergeReview);
