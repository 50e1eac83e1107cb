/** No game is long enough to make a tile larger than 2 to this power. */
const LARGEST_POWER = 40;

/** The `exportparts` with which an element lets the page style a board inside it. */
export const BOARD_PARTS = [
  'board,cell,tile,picture,arrow,wrong-arrow,highlight,notice',
  ...Array.from({ length: LARGEST_POWER }, (_, power) => `tile-${2 * 2 ** power}`),
].join();
