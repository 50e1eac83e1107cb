import { read, write } from '../page/storage.js';

/** One of the player's choices, remembered between visits. */
export class Setting<Value extends string> {
  static readonly #all: Setting<string>[] = [];

  readonly #name: string;
  readonly #values: readonly Value[];
  readonly #listeners: (() => void)[] = [];
  #value: Value;

  /** Takes up the choices that an import has stored. */
  static reloadAll(): void {
    for (const setting of Setting.#all) setting.#reload();
  }

  constructor(name: string, values: readonly Value[], fallback: Value) {
    this.#name = name;
    this.#values = values;
    this.#value = fallback;
    this.#reload();
    Setting.#all.push(this);
  }

  get value(): Value {
    return this.#value;
  }

  choose(text: string): void {
    write(this.#name, text);
    this.#reload();
  }

  /** Calls `listener` now and after every change. */
  subscribe(listener: () => void): void {
    this.#listeners.push(listener);
    listener();
  }

  /** A stored value that is not allowed is left as it is: a later release may know it. */
  #reload(): void {
    const stored = this.#values.find((value) => value === read(this.#name));
    if (stored === undefined || stored === this.#value) return;
    this.#value = stored;
    for (const listener of this.#listeners) listener();
  }
}
