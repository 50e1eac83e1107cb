import type { AnalysisMessages } from './elements/analysis/messages.js';
import type { DailyMessages } from './elements/daily/messages.js';
import type { HintMessages } from './elements/hint/messages.js';
import type { PuzzleMessages } from './elements/puzzle/messages.js';
import type { ReplayMessages } from './elements/replay/messages.js';
import type { ReviewMessages } from './elements/review/messages.js';
import type { SoundMessages } from './elements/sound/messages.js';
import type { Messages } from './shared/text/messages.js';

/** A whole translation. The same object serves every element. */
export type Locale = Messages &
  HintMessages &
  ReplayMessages &
  PuzzleMessages &
  ReviewMessages &
  AnalysisMessages &
  DailyMessages &
  SoundMessages;
