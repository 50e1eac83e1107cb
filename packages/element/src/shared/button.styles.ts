import { css } from 'lit';

/** The three buttons: plain, `primary` for the one thing to do next, and `quiet` for what can wait. */
export const buttonStyles = css`
  button,
  .panel > slot::slotted(:is(button, a)) {
    min-width: var(--_button);
    min-height: var(--_button);
    padding: var(--_space-xs) var(--_space-m) var(--_space-s);
    border: 0;
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow: inset 0 -3px #0003;
    color: inherit;
    font: inherit;
    font-size: var(--_text-s);
    font-weight: 700;
    overflow-wrap: break-word;
    cursor: pointer;
    touch-action: manipulation;
    user-select: none;
    -webkit-user-select: none;
  }

  .primary {
    background: var(--_accent);
    color: var(--_on-accent);
  }

  /* It is not clear, since the page behind it may have any colour. */
  .quiet {
    background: var(--tm-surface, var(--_paper));
    box-shadow: inset 0 0 0 1px color-mix(in srgb, currentColor 30%, #0000);
  }

  @media (hover: hover) {
    button:hover {
      filter: brightness(1.06) saturate(1.2);
    }

    .quiet:hover {
      background: var(--_surface);
    }
  }

  button:active {
    translate: 0 1px;
    box-shadow: none;
  }

  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }

  /* It keeps its place, and the focus if it has that. */
  .idle:not(:focus) {
    visibility: hidden;
  }

  @media (forced-colors: active) {
    button,
    .panel > slot::slotted(:is(button, a)) {
      border: 1px solid;
    }
  }
`;
