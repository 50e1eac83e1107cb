import { register } from '../../shared/base-element.js';
import '../game/index.js';
import '../position-editor/index.js';
import { TileMergeAnalysis, type AnalysisEventMap } from './analysis.js';

export { TileMergeAnalysis, type AnalysisEventMap };
export type { AnalysisMessages } from './messages.js';

declare global {
  interface HTMLElementTagNameMap {
    'tm-analysis': TileMergeAnalysis;
  }

  interface GlobalEventHandlersEventMap {
    'analysis-play': AnalysisEventMap['analysis-play'];
  }
}

register('tm-analysis', TileMergeAnalysis);
