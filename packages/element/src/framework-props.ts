// What a framework's markup may set on each tag, besides what every HTML element takes.

import type { LitElement } from 'lit';
import type { TileMergeAnalysis } from './elements/analysis/index.js';
import type { TileMergeBoard } from './elements/board/index.js';
import type { TileMergeDaily } from './elements/daily/index.js';
import type { TileMergeHint } from './elements/hint/index.js';
import type { TileMergeGame } from './elements/game/index.js';
import type { TileMergePositionEditor } from './elements/position-editor/index.js';
import type { TileMergePuzzle } from './elements/puzzle/index.js';
import type { TileMergeReplay } from './elements/replay/index.js';
import type { TileMergeReview } from './elements/review/index.js';
import type { TileMergeSound } from './elements/sound/index.js';

export interface Elements {
  'tile-merge-game': TileMergeGame;
  'tm-analysis': TileMergeAnalysis;
  'tm-board': TileMergeBoard;
  'tm-daily': TileMergeDaily;
  'tm-hint': TileMergeHint;
  'tm-position-editor': TileMergePositionEditor;
  'tm-puzzle': TileMergePuzzle;
  'tm-replay': TileMergeReplay;
  'tm-review': TileMergeReview;
  'tm-sound': TileMergeSound;
}

type KebabCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${KebabCase<Rest>}`
  : Name;

/** Whether two types are identical. Unlike a plain `extends`, this notices `readonly`. */
type IsSame<A, B> =
  (<T>(value: T) => T extends A ? 1 : 0) extends <T>(value: T) => T extends B ? 1 : 0
    ? true
    : false;

/** The name of an element's own property that can be set, or `never`. */
type Settable<Element, Name extends keyof Element> = Name extends keyof LitElement
  ? never
  : Element[Name] extends (...args: never[]) => unknown
    ? never
    : IsSame<Pick<Element, Name>, Readonly<Pick<Element, Name>>> extends true
      ? never
      : Name;

// Settings take their attribute's name (`no-undo`, not `noUndo`). A server copies a prop's name into
// the HTML unchanged, so only that name works both there and in the browser.
type Settings<Element> = {
  [Name in keyof Element as KebabCase<Settable<Element, Name>>]?: Element[Name] | undefined;
};

/** The elements' events are those with a hyphen. They bubble, so every tag takes every handler. */
type Listeners = {
  [Type in keyof HTMLElementEventMap & `${string}-${string}` as `on${Type}`]?:
    ((event: HTMLElementEventMap[Type]) => void) | undefined;
};

export type Props<Element> = Settings<Element> & Listeners;
