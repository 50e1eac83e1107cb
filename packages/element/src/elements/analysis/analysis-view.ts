// The two screens of an analysis: the board with its panel, and the practice game.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { formatPosition } from '../../../../core/src/internal.js';
import { BOARD_PARTS } from '../../shared/board-parts.js';
import { afterTag } from '../../shared/habits/slip-picture.js';
import type { Faces } from '../../shared/text/faces.js';
import type { BoardEventMap } from '../board/index.js';
import type { AnalysisMessages } from './messages.js';
import { bestOf, movesTemplate, newTileChoices, verdict, type MovesView } from './moves-view.js';
import { variationTemplate } from './variation-view.js';
import type { Variation } from './variation.js';

type Tab = 'edit' | 'moves';

export interface AnalysisView extends MovesView {
  readonly messages?: object;
  readonly faces?: Faces;
  readonly variation: Variation;
  readonly isEditing: boolean;
  /** A position that could not be read. The editor shows it, to be mended. */
  readonly badPosition?: string;
  /** The cells' targets, while tiles are set or one is placed. */
  readonly grid?: TemplateResult;
  readonly canPractise: boolean;
  onTab(tab: Tab): void;
  onEdit(event: Event): void;
  onBoardKey(event: KeyboardEvent): void;
  onGoTo(index: number): void;
  onPractise(): void;
  onPracticeMove(): void;
  onPracticeEnd(): void;
}

function boardTemplate(view: AnalysisView): TemplateResult {
  const { step, grid, slip, texts } = view;
  // A move that is pointed at is previewed. One that has been played is on the board already.
  const previewed = step.awaitsTile ? undefined : slip?.after;
  const rings = step.awaitsTile && !slip?.after ? undefined : slip?.highlight;
  const onMove = (event: BoardEventMap['board-move']): void => {
    event.stopPropagation();
    view.onPlay(event.detail.direction);
  };
  return html`<div class="square ${step.awaitsTile && !view.isEditing ? 'placing' : ''}">
      <tm-board
        exportparts=${BOARD_PARTS}
        aria-hidden=${Boolean(grid) || nothing}
        .interactive=${!grid}
        .cells=${previewed ? slip?.cells : step.cells}
        .arrow=${previewed ? undefined : bestOf(view.ratings)?.direction}
        .highlight=${rings?.join(' ')}
        .messages=${view.messages}
        .faces=${view.faces}
        @board-move=${onMove}
        @keydown=${view.onBoardKey}
      ></tm-board>
      ${grid}
      <p id="editor-help" hidden>${texts.localizer.html('editorHelp')}</p>
    </div>
    ${previewed && afterTag(texts.localizer, previewed)}`;
}

function editorTemplate(view: AnalysisView): TemplateResult {
  return html`<tm-position-editor
    class=${view.isEditing ? '' : 'unseen'}
    exportparts="palette,text,size,help,button,${BOARD_PARTS}"
    .toolsOnly=${true}
    .position=${view.badPosition ?? formatPosition(view.step.cells)}
    .messages=${view.messages}
    .faces=${view.faces}
    @position-change=${view.onEdit}
  ></tm-position-editor>`;
}

export function analysisTemplate(view: AnalysisView): TemplateResult {
  const { variation, isEditing } = view;
  const { localizer } = view.texts;
  const tab = (name: Tab, key: keyof AnalysisMessages): TemplateResult => {
    const isOpen = isEditing === (name === 'edit');
    return html`<button
      class=${isOpen ? 'primary' : ''}
      part="tab"
      aria-pressed=${isOpen}
      @click=${() => view.onTab(name)}
    >
      ${localizer.html(key)}
    </button>`;
  };
  return html`<div class="layout">
    <div class="top">
      <div class="tabs">${tab('edit', 'analysisEdit')}${tab('moves', 'analysisMoves')}</div>
      <button part="button play" aria-disabled=${!view.canPractise} @click=${view.onPractise}>
        ${localizer.html('analysisPlay')}
      </button>
    </div>
    <div class="stage">${boardTemplate(view)}</div>
    <div class="panel" part="panel">
      <div class="stack panes">
        ${keyed(variation, editorTemplate(view))} ${movesTemplate(view, isEditing)}
      </div>
      <div class="foot">
        ${
          isEditing
            ? nothing
            : html`${newTileChoices(view)}
                <p id="keys" part="help">${localizer.html('analysisKeys')}</p>`
        }
        ${variationTemplate(variation, localizer, view.onGoTo)}
      </div>
    </div>
    <div class="spoken" role="status">${isEditing ? nothing : verdict(view)}</div>
  </div>`;
}

export function practiceTemplate(view: AnalysisView): TemplateResult {
  const { localizer } = view.texts;
  return html`<div class="practice">
    <div class="way-back">
      <button part="button" @click=${view.onPracticeEnd}>
        ${localizer.html('analysisReturn')}
      </button>
      <p part="help">${localizer.html('analysisUnranked')}</p>
    </div>
    <tile-merge-game
      no-storage
      exportparts="button,primary,${BOARD_PARTS}"
      start=${formatPosition(view.step.cells)}
      .messages=${view.messages}
      .faces=${view.faces}
      @game-change=${view.onPracticeMove}
    ></tile-merge-game>
  </div>`;
}
