// The designs that this browser keeps between visits.
import { isAllSaved, read, write } from '../page/storage.js';
import { EMPTY_DESIGN, type Design } from './design.js';
import { readDesign } from './read-design.js';

/** The design in the form, and the one that Start over or a link last replaced. */
export interface Designs {
  readonly design: Design;
  readonly setAside: Design;
}

function load(name: string): Design {
  try {
    return readDesign(JSON.parse(read(name) ?? '{}')).design;
  } catch {
    return EMPTY_DESIGN;
  }
}

export const loadDesigns = (): Designs => ({
  design: load('design'),
  setAside: load('design-set-aside'),
});

/** Returns whether storage took them. */
export function saveDesigns({
  design,
  setAside,
}: Pick<Designs, 'design'> & Partial<Designs>): boolean {
  // Write the design first: after Start over it is empty, which frees storage for the old one.
  write('design', JSON.stringify(design));
  if (setAside) write('design-set-aside', JSON.stringify(setAside));
  return isAllSaved();
}
