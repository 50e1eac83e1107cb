// Machine-made.
import type { PositionEditorMessages as Messages } from './messages.js';

type Translation = Omit<Messages, 'board' | 'empty'>;

export const ar: Translation = {
  editorHelp: 'اختر بلاطة ثم المس اللوحة، أو اكتب في خانة.',
  editorCell: '{tile}، الصف {row}، العمود {column}',
  editorSize: 'حجم اللوحة',
  editorClear: 'مسح',
  editorText: 'اكتب وضعية أو الصقها',
  editorNotATile: '«{word}» ليست بلاطة. استخدم 2 و4 و8 وهكذا، ونقطة للخانة الفارغة.',
  editorUnevenRow: 'طول الصف {row} يختلف عن بقية الصفوف. ضع نقطة لكل خانة فارغة.',
  editorNotSquare: 'اللوحة مربع من 3 إلى 8 صفوف. هذه {rows} في {columns}.',
  editorNoRows: 'في اللوحة 9 أو 16 أو 25 أو 36 أو 49 أو 64 خانة. العدد هنا {count}.',
  editorTooLong: 'هذا النص أطول بكثير من أن يكون وضعية.',
};

export const de: Translation = {
  editorHelp: 'Wähle eine Kachel und tippe aufs Brett. Oder schreibe in ein Feld.',
  editorCell: '{tile}, Zeile {row}, Spalte {column}',
  editorSize: 'Brettgröße',
  editorClear: 'Leeren',
  editorText: 'Stellung eingeben oder einfügen',
  editorNotATile:
    '„{word}“ ist keine Kachel. Nimm 2, 4, 8 usw. und einen Punkt für ein leeres Feld.',
  editorUnevenRow:
    'Zeile {row} ist nicht so lang wie die anderen. Setze für jedes leere Feld einen Punkt.',
  editorNotSquare: 'Ein Brett ist ein Quadrat mit 3 bis 8 Zeilen. Dies ist {rows} mal {columns}.',
  editorNoRows: 'Ein Brett hat 9, 16, 25, 36, 49 oder 64 Felder. Hier sind es {count}.',
  editorTooLong: 'Das ist viel zu lang für eine Stellung.',
};

export const es: Translation = {
  editorHelp: 'Elige una ficha y toca el tablero. O escribe en una casilla.',
  editorCell: '{tile}, fila {row}, columna {column}',
  editorSize: 'Tamaño del tablero',
  editorClear: 'Vaciar',
  editorText: 'Escribe o pega una posición',
  editorNotATile: '«{word}» no es una ficha. Usa 2, 4, 8, etc., y un punto para una casilla vacía.',
  editorUnevenRow:
    'La fila {row} no mide lo mismo que las demás. Usa un punto por cada casilla vacía.',
  editorNotSquare: 'Un tablero es un cuadrado de 3 a 8 filas. Este es de {rows} por {columns}.',
  editorNoRows: 'Un tablero tiene 9, 16, 25, 36, 49 o 64 casillas. Este tiene {count}.',
  editorTooLong: 'Es demasiado largo para ser una posición.',
};

export const fr: Translation = {
  editorHelp: 'Choisissez une tuile, puis touchez la grille. Ou écrivez dans une case.',
  editorCell: '{tile}, ligne {row}, colonne {column}',
  editorSize: 'Taille de la grille',
  editorClear: 'Vider',
  editorText: 'Saisir ou coller une position',
  editorNotATile:
    '«\u00a0{word}\u00a0» n’est pas une tuile. Utilisez 2, 4, 8, etc., et un point pour une case vide.',
  editorUnevenRow: 'La ligne {row} n’a pas la longueur des autres. Mettez un point par case vide.',
  editorNotSquare: 'Une grille est un carré de 3 à 8 lignes. Celle-ci fait {rows} sur {columns}.',
  editorNoRows: 'Une grille a 9, 16, 25, 36, 49 ou 64 cases. Celle-ci en a {count}.',
  editorTooLong: 'C’est bien trop long pour une position.',
};

export const ja: Translation = {
  editorHelp: 'タイルを選んで盤面をタップ。マスに直接入力もできます。',
  editorCell: '{tile}、{row}行{column}列',
  editorSize: '盤面のサイズ',
  editorClear: 'クリア',
  editorText: '局面を入力または貼り付け',
  editorNotATile:
    '「{word}」はタイルではありません。2、4、8などを使い、空きマスはピリオドにします。',
  editorUnevenRow: '{row}行目の長さがほかの行と違います。空きマスにはピリオドを入れてください。',
  editorNotSquare: '盤面は3〜8行の正方形です。これは{rows}行{columns}列です。',
  editorNoRows: '盤面のマスは9、16、25、36、49、64個のいずれかです。これは{count}個です。',
  editorTooLong: '局面としては長すぎます。',
};

export const pt: Translation = {
  editorHelp: 'Escolha uma peça e toque no tabuleiro. Ou digite em uma casa.',
  editorCell: '{tile}, linha {row}, coluna {column}',
  editorSize: 'Tamanho do tabuleiro',
  editorClear: 'Limpar',
  editorText: 'Digite ou cole uma posição',
  editorNotATile: '“{word}” não é uma peça. Use 2, 4, 8 etc., e um ponto para uma casa vazia.',
  editorUnevenRow: 'A linha {row} não tem o tamanho das outras. Use um ponto para cada casa vazia.',
  editorNotSquare: 'Um tabuleiro é um quadrado de 3 a 8 linhas. Este é {rows} por {columns}.',
  editorNoRows: 'Um tabuleiro tem 9, 16, 25, 36, 49 ou 64 casas. Este tem {count}.',
  editorTooLong: 'Isto é longo demais para uma posição.',
};

export const zh: Translation = {
  editorHelp: '选一个方块，再点棋盘。也可以在格子里直接输入。',
  editorCell: '{tile}，第 {row} 行，第 {column} 列',
  editorSize: '棋盘大小',
  editorClear: '清空',
  editorText: '输入或粘贴局面',
  editorNotATile: '“{word}”不是方块。请使用 2、4、8 等，空格子用英文句点表示。',
  editorUnevenRow: '第 {row} 行的长度与其他行不同。每个空格子请用一个英文句点表示。',
  editorNotSquare: '棋盘是 3 到 8 行的正方形。这个是 {rows} 行 {columns} 列。',
  editorNoRows: '棋盘有 9、16、25、36、49 或 64 格。这个有 {count} 格。',
  editorTooLong: '内容太长，不是一个局面。',
};
