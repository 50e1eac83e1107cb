import type { PropertyDeclaration } from 'lit';
import { parseJson } from '../text/entries.js';

/** A boolean attribute. Vue and server templates turn one off by writing "false". */
export const flag = (attribute: string): PropertyDeclaration => ({
  attribute,
  reflect: true,
  converter: {
    fromAttribute: (text: string | null) => text !== null && text !== 'false',
    toAttribute: (value: boolean) => (value ? '' : null),
  },
});

export const NUMBER: PropertyDeclaration = {
  reflect: true,
  useDefault: true,
  // Text that is no number is passed on as it is, so that the warning can quote it.
  converter: (text) => Number(text) || (text ?? undefined),
};

export const JSON_OBJECT: PropertyDeclaration = { converter: parseJson };
