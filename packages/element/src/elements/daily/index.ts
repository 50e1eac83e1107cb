import '../game/index.js';
import { register } from '../../shared/base-element.js';
import { TileMergeDaily, type DailyEventMap } from './daily.js';

export { TileMergeDaily, type DailyEventMap };
export type { DailyMessages } from './messages.js';

declare global {
  interface HTMLElementTagNameMap {
    'tm-daily': TileMergeDaily;
  }

  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It merges declarations.
  interface GlobalEventHandlersEventMap extends DailyEventMap {}
}

register('tm-daily', TileMergeDaily);
