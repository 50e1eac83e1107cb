import { css } from 'lit';

/** The comment has its room at every move, so that no control moves when one comes. */
export const commentStyles = css`
  .commented {
    --_slots: 6.5em;
  }

  .commented :is(.with-actions, .with-actions + .frame) {
    --_slots: 9.75em;
  }

  .panel > .comment {
    display: flex;
    flex: 1 1 0;
    min-height: 3.25em;
    border-radius: var(--_radius);
    background: var(--tm-surface, var(--_paper));
    box-shadow: inset 0 0 0 1px color-mix(in srgb, currentColor 30%, #0000);
  }

  .comment > div {
    display: grid;
    flex: 1;
    padding: var(--_space-s) 0;
    padding-inline-start: var(--_space-m);
    overflow: auto;
    border-radius: inherit;
    font-size: var(--_text-s);
    scrollbar-width: thin;
  }

  /* Margins centre it, since alignment would put the top of a long one out of reach. */
  .comment > div > * {
    margin-block: auto;
  }

  .comment slot {
    display: grid;
    gap: var(--_space-s);
  }

  .comment ::slotted(*) {
    margin: 0;
  }

  .comment p {
    opacity: 0.8;
  }

  .comment button {
    flex: none;
    align-self: end;
    margin: var(--_space-xs);
    padding-inline: 0;
  }

  .dot {
    position: absolute;
    top: 50%;
    left: calc(var(--_at) * 100%);
    padding: 0.25em;
    border: 0.15em solid var(--_accent);
    border-radius: 0.15em;
    background: var(--_on-accent);
    translate: -50% -50%;
    rotate: 45deg;
  }

  @container frame (aspect-ratio > 1.1) and (height < 30em) {
    .top.beside-comment {
      flex-wrap: nowrap;
    }

    .beside-comment .chip {
      flex-basis: 0;
      min-width: 0;
    }
  }
`;
