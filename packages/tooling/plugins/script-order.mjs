// Gzip finds repeats only within 32 kB, so the game's script is about 600 bytes smaller with like
// modules side by side. The order changes nothing else, and a module that is not listed comes last.
import { entry } from './files.mjs';

const ORDER = `
  view/layout.styles board/board.styles view/game.styles board/tile-colours.styles
  view/overlay.styles view/theme.styles view/measure ../../core/src/invalid-value
  ../../core/src/position host/ancestors input/event-path input/key-scope board/caption
  ../../core/src/direction ../../core/src/slide ../../core/src/packing host/page-probe
  ../../core/src/random ../../core/src/spawn ../../core/src/setup ../../core/src/game
  ../../core/src/record host/base-element text/translations host/attributes text/entries
  board/marks text/localizer state/rules text/faces saves/format board/timeline board/sprites
  board/tiles view/buttons view/overlay board/parts text/messages view/game board/table
  host/focus-controller host/custom-states input/key-sets state/change board/cells warn
  input/swipe text/texts-controller board/board state/game-slot saves/save-file saves/save-sync
  host/frame-pacer saves/saves text/narration saves/storage state/play-state host/events
  view/motion text/announcer host/sight-controller input/press-guard input/game-swipe
  input/keyboard input/controls host/session tile-merge-game`;

const imports = [...ORDER.trim().split(/\s+/), 'index'].map(
  (name) => `import './element/src/${name}.js';`,
);

export const orderedEntry = entry(imports.join(''));
