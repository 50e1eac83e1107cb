export const POSITION_EDITOR_ENGLISH = {
  editorHelp: 'Pick a tile, then tap the board. Or type in a cell.',
  /** Spoken only. The name of each cell. */
  editorCell: '{tile}, row {row}, column {column}',
  /** Spoken only. The name of the size menu. */
  editorSize: 'Board size',
  /** The button that empties the board. */
  editorClear: 'Clear',
  /** The placeholder and spoken name of the text field. */
  editorText: 'Type or paste a position',
  /** This and the next four say why a text is not a valid position. */
  editorNotATile: '“{word}” is not a tile. Use 2, 4, 8 and so on, and a dot for an empty cell.',
  editorUnevenRow: 'Row {row} differs in length from the others. Use a dot for each empty cell.',
  editorNotSquare: 'A board is a square of 3 to 8 rows. This is {rows} by {columns}.',
  editorNoRows: 'A board has 9, 16, 25, 36, 49 or 64 cells. This has {count}.',
  editorTooLong: 'This is far too long for a position.',
  /** Spoken only. The name of the board. */
  board: 'Board, {size} by {size}',
  /** Spoken for an empty cell. */
  empty: 'empty',
};

/** Every text of `<tm-position-editor>`, shown or spoken. */
export type PositionEditorMessages = {
  readonly [Key in keyof typeof POSITION_EDITOR_ENGLISH]: string;
};
