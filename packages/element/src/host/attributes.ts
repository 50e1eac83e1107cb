import type { PropertyDeclaration } from 'lit';

/** A boolean attribute. Vue and server templates turn one off by writing "false". */
export const flag = (attribute: string): PropertyDeclaration => ({
  attribute,
  reflect: true,
  converter: {
    fromAttribute: (text: string | null) => text !== null && text !== 'false',
    toAttribute: (value: boolean) => (value ? '' : null),
  },
});

// Text that does not convert is passed on as it is, so that the warning can quote it.

export const NUMBER: PropertyDeclaration = {
  reflect: true,
  useDefault: true,
  converter: (text) => Number(text) || (text ?? undefined),
};

export const JSON_OBJECT: PropertyDeclaration = {
  converter: (text) => {
    try {
      return JSON.parse(text?.trim() ?? '') as unknown;
    } catch {
      return text?.trim();
    }
  },
};
