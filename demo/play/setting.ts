import { read, write } from '../page/storage.js';

/** One of the player's choices, remembered between visits. */
export class Setting<Value extends string> {
  readonly #name: string;
  readonly #isAllowed: (text: string) => text is Value;
  readonly #listeners: (() => void)[] = [];
  #value: Value;

  /** A stored value that is not allowed is left as it is: a later release may know it. */
  constructor(name: string, isAllowed: (text: string) => text is Value, fallback: Value) {
    const stored = read(name) ?? '';
    this.#name = name;
    this.#isAllowed = isAllowed;
    this.#value = isAllowed(stored) ? stored : fallback;
  }

  get value(): Value {
    return this.#value;
  }

  choose(text: string): void {
    if (!this.#isAllowed(text)) throw new RangeError(`"${text}" is not a ${this.#name}`);
    this.#value = text;
    write(this.#name, text);
    for (const listener of this.#listeners) listener();
  }

  /** Calls `listener` now and after every choice. */
  subscribe(listener: () => void): void {
    this.#listeners.push(listener);
    listener();
  }
}

export function oneOf<Value extends string>(values: readonly Value[]) {
  return (text: string): text is Value => values.includes(text as Value);
}
