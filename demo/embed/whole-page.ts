// What the downloaded file and the link's page share: a page that is only the game.
import type { ThemeChoice } from './appearance.js';

/** The game stands upright, as in the preview, unless the window or frame is too low for that. */
export const pageStylesFor = ({ backdrop }: ThemeChoice): string => `
  body { margin: 0; ${backdrop}; }
  main { display: grid; grid-template: 100% / 100%; place-items: center; height: 100svh; }
  tile-merge-game { width: 100%; max-height: 100%; }
  @media (height >= 480px) { tile-merge-game { width: min(100%, 74svh); } }
`;
