import { css } from 'lit';

/** Noon to midnight: each doubling is a step darker and a turn further round the hues. */
export const tileColours = css`
  [part~='tile-2'] {
    --_fill: #fff8e7;
    color: var(--_dark-ink);
  }
  [part~='tile-4'] {
    --_fill: #ffdc8f;
    color: var(--_dark-ink);
  }
  [part~='tile-8'] {
    --_fill: #ffa63d;
    color: var(--_dark-ink);
  }
  [part~='tile-16'] {
    --_fill: #ff7557;
    color: var(--_dark-ink);
  }
  [part~='tile-32'] {
    --_fill: #dc2a4b;
  }
  [part~='tile-64'] {
    --_fill: #c31779;
  }
  [part~='tile-128'] {
    --_fill: #8e3cb4;
  }
  [part~='tile-256'] {
    --_fill: #044ddc;
  }
  [part~='tile-512'] {
    --_fill: #1e6070;
  }
  [part~='tile-1024'] {
    --_fill: #003e22;
  }
  [part~='tile-2048'] {
    --_fill: #3d1f7c;
    --_rim: #ffd45e;
    color: #ffd45e;
  }
  [part~='tile-4096'] {
    --_fill: #5d1640;
    --_rim: #ff9cc2;
    color: #ff9cc2;
  }
  [part~='tile-8192'] {
    --_fill: #022211;
    --_rim: #6bf0c8;
    color: #6bf0c8;
  }
  [part~='tile-16384'] {
    --_fill: #241141;
    --_rim: #8cc6ff;
    color: #8cc6ff;
  }
  [part~='tile-32768'] {
    --_fill: #330f00;
    --_rim: #ff9d5c;
    color: #ff9d5c;
  }
  [part~='tile-65536'] {
    --_fill: #270637;
    --_rim: #d6a3ff;
    color: #d6a3ff;
  }
  [part~='tile-131072'] {
    --_rim: #fff;
  }
`;
