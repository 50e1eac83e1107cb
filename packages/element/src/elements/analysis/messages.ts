import { POSITION_EDITOR_ENGLISH } from '../../shared/editing/messages.js';
import { HABIT_ENGLISH } from '../../shared/habits/messages.js';

export const ANALYSIS_ENGLISH = {
  ...POSITION_EDITOR_ENGLISH,
  ...HABIT_ENGLISH,
  /** Spoken only. The name of the element. */
  analysisName: 'Analysis',
  /** The tab that opens the editor. */
  analysisEdit: 'Set tiles',
  /** The tab that shows the rated moves. */
  analysisMoves: 'Best move',
  /** The caption of the rated moves. */
  analysisMeaning: 'Chance of lasting {moves} more moves',
  /** Replaces that caption when every move is safe. */
  analysisCalm: 'Nothing is at stake: every move is safe.',
  analysisNoSlips: 'No move here breaks a habit.',
  /** Names the bars that show how deep the solver has looked. */
  analysisDepth: 'Depth {depth} of {most}',
  /** The format of every percentage. */
  analysisPercent: '{percent}%',
  /** This and the next five are the grades on the moves' buttons. */
  analysisBest: 'Best',
  analysisAsGood: 'As good',
  analysisGood: 'Good',
  analysisInaccuracy: 'Inaccuracy',
  analysisMistake: 'Mistake',
  analysisBlunder: 'Blunder',
  /** Labels a direction in which nothing can move. */
  analysisBlocked: 'Blocked',
  /** Spoken only. */
  analysisAdvice: 'Best move: {direction}, {chance}.',
  /** Spoken only. */
  analysisCalmAdvice: 'Best move: {direction}. Every move is safe.',
  analysisNoTiles: 'Set some tiles first.',
  analysisNoMove: 'No move is left.',
  analysisFailed: 'The moves could not be rated.',
  analysisPlace: 'Tap the cell where your game put its new tile.',
  /** The label of the choice between 2, 4 and Random. */
  analysisNewTile: 'New tile',
  analysisRandom: 'Random',
  analysisKeys: 'Arrows move. Space plays the best move. Backspace steps back.',
  /** A tooltip. */
  analysisBack: 'Step back',
  /** A tooltip. */
  analysisForward: 'Step forward',
  /** Names the first entry in the list of played moves. */
  analysisStart: 'Start',
  /** Names each later entry. */
  analysisStep: 'Move {move}: {direction}',
  /** The button that starts a practice game. */
  analysisPlay: 'Play from here',
  /** The button that ends the practice game. */
  analysisReturn: 'Back to analysis',
  analysisUnranked: 'Practice: not saved or ranked.',
  up: 'Up',
  right: 'Right',
  down: 'Down',
  left: 'Left',
};

/** Every text of `<tm-analysis>`, shown or spoken. The directions are the game's own keys. */
export type AnalysisMessages = Readonly<typeof ANALYSIS_ENGLISH>;
