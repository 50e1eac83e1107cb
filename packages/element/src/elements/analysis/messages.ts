import { POSITION_EDITOR_ENGLISH } from '../../shared/editing/messages.js';
import { HABIT_ENGLISH } from '../../shared/habits/messages.js';

export const ANALYSIS_ENGLISH = {
  ...POSITION_EDITOR_ENGLISH,
  ...HABIT_ENGLISH,
  analysisName: 'Analysis',
  analysisEdit: 'Set tiles',
  analysisMoves: 'Best move',
  analysisMeaning: 'Chance of lasting {moves} more moves',
  analysisCalm: 'Nothing is at stake: every move is safe.',
  analysisDepth: 'Depth {depth} of {most}',
  analysisPercent: '{percent}%',
  analysisBest: 'Best',
  analysisAsGood: 'As good',
  analysisGood: 'Good',
  analysisInaccuracy: 'Inaccuracy',
  analysisMistake: 'Mistake',
  analysisBlunder: 'Blunder',
  analysisBlocked: 'Blocked',
  analysisAdvice: 'Best move: {direction}, {chance}.',
  analysisCalmAdvice: 'Best move: {direction}. Every move is safe.',
  analysisNoTiles: 'Set some tiles first.',
  analysisNoMove: 'No move is left.',
  analysisFailed: 'The moves could not be rated.',
  analysisPlace: 'Tap the cell where your game put its new tile.',
  analysisNewTile: 'New tile',
  analysisRandom: 'Random',
  analysisKeys: 'Arrows move. Space plays the best move. Backspace steps back.',
  analysisBack: 'Step back',
  analysisForward: 'Step forward',
  analysisStart: 'Start',
  analysisStep: 'Move {move}: {direction}',
  analysisPlay: 'Play from here',
  analysisReturn: 'Back to analysis',
  analysisUnranked: 'Practice: not saved or ranked.',
  up: 'Up',
  right: 'Right',
  down: 'Down',
  left: 'Left',
};

/** Every text of `<tm-analysis>`, shown or spoken. The directions are the game's own keys. */
export type AnalysisMessages = Readonly<typeof ANALYSIS_ENGLISH>;
