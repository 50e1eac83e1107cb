import type { AnalysisMessages } from './analysis/messages.js';
import type { DailyMessages } from './daily/messages.js';
import type { HintMessages } from './hint/messages.js';
import type { ReplayMessages } from './replay/messages.js';
import type { ReviewMessages } from './review/messages.js';
import type { SoundMessages } from './sound/messages.js';
import type { Messages } from './text/messages.js';

/** A whole translation. The same object serves every element. */
export type Locale = Messages &
  HintMessages &
  ReplayMessages &
  ReviewMessages &
  AnalysisMessages &
  DailyMessages &
  SoundMessages;
